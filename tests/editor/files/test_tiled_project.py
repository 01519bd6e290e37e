import json

from common.balance import Balance
from common.project import Project
from editor.files.tiled_project import keep_in_step, tiled_project_file, tiled_project_update
from tests.support.maps import shipped_balance, tuned


def types_in(project):
    return {it["name"]: it for it in json.loads(tiled_project_file(project).read_bytes())["propertyTypes"]}


def member(types, kind, name):
    return next(it for it in types[kind]["members"] if it["name"] == name)


def test_the_shipped_file_is_in_step_with_the_shipped_table():
    stale = list(tiled_project_update(Project.bundled(), shipped_balance()))
    assert not stale, "levels/balance.toml has changed: run `make tiled`"


def test_tiled_shows_habilidades_as_checkboxes_and_stores_them_as_text(project):
    tiled_project_file(project).unlink()
    keep_in_step(project, shipped_balance())
    types = types_in(project)
    field = member(types, "archer", "habilidades")
    enum = types[field["propertyType"]]
    assert (enum["valuesAsFlags"], enum["storageType"], field["type"]) == (True, "string", "string")
    assert enum["values"] == list(shipped_balance().abilities)
    assert set(field["value"].split(",")) == set(shipped_balance().units["archer"].abilities)
    assert {"spawn", "boss_room", *shipped_balance().units} <= types.keys()
    assert len({it["id"] for it in types.values()}) == len(types)


def test_a_renamed_unit_is_followed_and_the_designers_own_types_stay(project):
    file = tiled_project_file(project)
    stored = json.loads(file.read_bytes())
    own = {"id": 99, "name": "Weather", "type": "enum", "values": ["rain"]}
    file.write_text(
        json.dumps(stored | {"commands": ["mine"], "propertyTypes": [*stored["propertyTypes"], own]})
    )
    keep_in_step(
        project, Balance.parse(project.balance_file.read_text("utf-8").replace("units.wolf", "units.hound"))
    )
    types = types_in(project)
    assert ("wolf" in types, member(types, "hound", "hp")["value"]) == (False, 2)
    assert types["Weather"] == own
    assert json.loads(file.read_bytes())["commands"] == ["mine"]


def test_more_abilities_than_tiled_can_tick_are_plain_text(project):
    wait = shipped_balance().abilities["wait"].model_dump()
    many = {name: row.model_dump() for name, row in shipped_balance().abilities.items()} | {
        f"rest{n}": wait for n in range(32)
    }
    keep_in_step(project, tuned(abilities=many))
    assert "propertyType" not in member(types_in(project), "hero", "habilidades")


def test_a_file_in_the_middle_of_a_merge_is_left_alone(project):
    tiled_project_file(project).write_text("<<<<<<< HEAD")
    assert tiled_project_update(project, tuned(units__wolf__hp=9)) == {}


def test_a_file_that_tiled_has_saved_is_not_written_again(project):
    """Tiled lists ticked values in the enum's order, and adds keys of its own."""
    balance = tuned(units__hero__abilities=["wait", "melee", "move"])
    keep_in_step(project, balance)
    types = types_in(project)
    field = member(types, "hero", "habilidades")
    field["value"] = ",".join(it for it in types["Abilities"]["values"] if it in field["value"].split(","))
    types["hero"]["drawFill"] = True
    tiled_project_file(project).write_text(json.dumps({"commands": [], "propertyTypes": [*types.values()]}))
    assert tiled_project_update(project, balance) == {}


def test_every_device_and_pickup_is_a_class_with_the_properties_that_it_reads(project):
    keep_in_step(project, balance := shipped_balance())
    types = types_in(project)
    for name, row in balance.device_rows.items():
        assert {it["name"] for it in types[name]["members"]} <= set(row.object_keys)
    assert member(types, "spring", "height") == {"name": "height", "type": "float", "value": 144}
    assert member(types, "lift", "dx")["type"] == "float"
    assert "iron_key" in types[member(types, "door", "needs")["propertyType"]]["values"]
    assert types["terrain"]["values"] == ["none", *balance.terrain]


def test_an_unset_patrol_is_blank(project):
    keep_in_step(project, shipped_balance())
    assert [member(types_in(project), "wolf", it)["value"] for it in ("patrol_left", "patrol_right")] == [
        "",
        "",
    ]


def test_a_renamed_device_is_followed_and_a_designers_own_terrain_stays(project):
    own = {"id": 99, "name": "terrain", "type": "enum", "values": ["none", "mud"]}
    kept = [it for it in types_in(project).values() if it["name"] != "terrain"]
    tiled_project_file(project).write_text(json.dumps({"propertyTypes": [*kept, own]}))
    text = project.balance_file.read_text("utf-8")
    keep_in_step(project, Balance.parse(text.replace("devices.spring", "devices.bouncer")))
    types = types_in(project)
    assert ("spring" in types, "bouncer" in types, types["terrain"]) == (False, True, own)
