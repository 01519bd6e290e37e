"""Small sheets to import: a figure whose red nose shows which way it faces."""

from PIL import Image, ImageDraw


def figure(size=(24, 32), step=0, *, faces_left=False):
    """Its body is 10 px wide, in the middle, and stands 2 px above the frame's bottom."""
    frame = Image.new("RGBA", size)
    middle, draw = size[0] // 2, ImageDraw.Draw(frame)
    draw.rectangle((middle - 5, 8 + step % 3, middle + 4, size[1] - 3), (0, 40 + 20 * step, 200))
    draw.point((middle - 6 if faces_left else middle + 5, 12), "red")
    return frame


def save_sheet(path, rows=(4,), size=(24, 32), *, faces_left=False, background=None):
    """`rows` gives each row's number of frames."""
    sheet = Image.new("RGBA", (size[0] * max(rows), size[1] * len(rows)), background or (0, 0, 0, 0))
    for row, frames in enumerate(rows):
        for at in range(frames):
            sheet.alpha_composite(figure(size, at, faces_left=faces_left), (at * size[0], row * size[1]))
    path.parent.mkdir(exist_ok=True)
    sheet.save(path)
    return path
