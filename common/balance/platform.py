"""The sections that only platform stages read: `[movement]`, `[combat]`, `[senses]` and `[things]`."""

from pydantic import Field

from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, TICKS, TIMES, Table, column
from common.text import N_


class Movement(Table):
    width: int = column(N_("Body width"), N_("The hero's width against terrain"), 4, 256, PIXELS)
    height: int = column(N_("Body height"), N_("The hero's height against terrain"), 4, 256, PIXELS)
    run_speed: float = column(N_("Run speed"), N_("The hero's full speed"), 10, 6000, PIXELS_A_SECOND)
    run_up: int = column(N_("Run-up"), N_("Time from standing to full speed, and back"), 1, 60, TICKS)
    jump_height: float = column(N_("Jump height"), N_("How high a held jump rises"), 1, 1000, PIXELS)
    time_to_apex: float = column(N_("Time to apex"), N_("How long a held jump rises"), 0.05, 2, SECONDS)
    tap_height: float = column(
        N_("Tap height"), N_("How high a jump rises if released at once"), 1, 1000, PIXELS
    )
    double_jump_height: float = column(
        N_("Double jump height"), N_("How much the second jump adds. 0: there is none"), 0, 1000, PIXELS
    )
    apex_gravity: float = column(
        N_("Apex gravity"), N_("Gravity at the top of a held jump, against the rise's"), 0.1, 1, TIMES
    )
    apex_speed: float = column(
        N_("Apex speed"), N_("The apex lasts until the fall is this fast"), 0, 600, PIXELS_A_SECOND
    )
    fall_gravity: float = column(
        N_("Fall gravity"), N_("Gravity in a fall, against the rise's"), 0.5, 4, TIMES
    )
    fall_speed: float = column(N_("Fall speed"), N_("The fastest fall"), 30, 6000, PIXELS_A_SECOND)
    coyote_time: int = column(
        N_("Coyote time"), N_("A jump still works this long after a ledge"), 0, 30, TICKS
    )
    press_buffer: int = column(
        N_("Press buffer"), N_("An early jump or attack is remembered this long"), 1, 30, TICKS
    )
    corner_correction: int = column(
        N_("Corner correction"), N_("A jump slides round a ceiling's corner by this much"), 0, 32, PIXELS
    )
    tight_jump: int = column(
        N_("Tight jump"),
        N_("The checks warn of a needed jump that forgives less timing than this. 0: they never do"),
        0,
        20,
        TICKS,
        default=6,
    )


class Combat(Table):
    damage: float = column(N_("Sword damage"), N_("One blow, with no points in Attack"), 0, 999, HP)
    cooldown: float = column(N_("Cooldown"), N_("Time from one swing to the next"), 0.05, 5, SECONDS)
    swing_time: int = column(N_("Swing time"), N_("How long the blade is live"), 1, 60, TICKS)
    reach: int = column(N_("Reach"), N_("From the hero's centre to the tip of the blade"), 1, 400, PIXELS)
    overhead_reach: int = column(N_("Overhead reach"), N_("How far above the head it cuts"), 0, 100, PIXELS)
    hurt_inset: int = column(
        N_("Hurt inset"), N_("The box that takes hits is this far inside the sides and head"), 0, 32, PIXELS
    )
    mercy_time: float = column(N_("Mercy time"), N_("After a hit, only the void hurts"), 0, 10, SECONDS)
    knock_back_time: int = column(N_("Knock-back time"), N_("A hit takes control this long"), 0, 60, TICKS)
    knock_back_speed: float = column(
        N_("Knock-back speed"), N_("How fast a hit throws the hero back"), 0, 1200, PIXELS_A_SECOND
    )
    knock_back_height: float = column(
        N_("Knock-back height"), N_("How high a hit lifts the hero"), 0, 200, PIXELS
    )
    damage_taken: float = column(
        N_("Damage taken"), N_("Multiplies every blow that the hero takes"), 0, 10, TIMES, default=1
    )
    mp: int = column(
        N_("MP"), N_("What the hero can spend on assists. Candles restore it"), 1, 999, default=10
    )


class Senses(Table):
    wake_range: int = column(N_("Wake range"), N_("Enemies further from the hero sleep"), 320, 4000, PIXELS)
    sight_across: int = column(
        N_("Sight across"), N_("Enemies shoot only this far to a side"), 0, 4000, PIXELS
    )
    sight_up_down: int = column(
        N_("Sight up and down"), N_("Enemies shoot only this far above or below"), 0, 4000, PIXELS
    )


class Things(Table):
    drop_speed: float = column(N_("Drop speed"), N_("How fast a drop falls"), 10, 2000, PIXELS_A_SECOND)

    # For programs that read them here. `Balance` copies them from the rows that now hold them.
    potion_heal: float = Field(default=0, exclude=True)
    pickup_size: int = Field(default=0, exclude=True)
    portal_width: int = Field(default=0, exclude=True)
    portal_height: int = Field(default=0, exclude=True)
    checkpoint_width: int = Field(default=0, exclude=True)
    checkpoint_height: int = Field(default=0, exclude=True)
    sign_range: int = Field(default=0, exclude=True)
