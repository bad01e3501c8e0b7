"""`compare OLD.ptsnap NEW.ptsnap`."""

from case import NO_GL, SnapshotCase, scene
from program import png_size


class Compare(SnapshotCase):
    def test_the_driver_and_the_order_do_not_matter(self):
        self.snapshot("a.ptsnap", *scene("three"), GALLIUM_DRIVER="llvmpipe")
        self.snapshot("b.ptsnap", *scene("three", "reorder"), GALLIUM_DRIVER="softpipe")
        self.assertIn("softpipe", self.json("verify", "b.ptsnap")["renderer"])
        self.assertEqual(self.json("compare", "a.ptsnap", "b.ptsnap", **NO_GL)["max_error"], 0)

    def test_the_first_change_is_named(self):
        self.snapshot("old.ptsnap", *scene("three"), GALLIUM_DRIVER="softpipe")
        changes = {
            "uniform": (2, "uniform `tint` was (0.25, 1, 0.5, 0.75), "
                           "and is (0.25, 1.01, 0.5, 0.75)"),
            "shader": (0, "program 1.frag:6 was `color = tint * 0.875;`, "
                          "and is `color = tint * 0.75;`"),
            "texel": (1, "the texture of sampler `picture` has other texels: 1, such as 3,4"),
            "filter": (1, "for sampler `picture`, GL_TEXTURE_MAG_FILTER was GL_LINEAR, "
                          "and is GL_NEAREST"),
            "state": (2, "GL_BLEND_DST_RGB was GL_ONE_MINUS_SRC_ALPHA, and is GL_ONE"),
            "vertex": (2, "attribute `position` of vertex 2 was (0, 1), and is (0.25, 1)"),
            "extra": (2, "only new.ptsnap has it")}
        for change, expected in changes.items():
            self.snapshot("new.ptsnap", *scene("three", change))
            first = self.json("compare", "old.ptsnap", "new.ptsnap", status=1)["first_difference"]
            self.assertEqual((first["draw"], first["changes"][0]), expected)

    def test_an_order_that_shows_is_named_with_pictures(self):
        for folder, order in (("old", "01"), ("new", "10")):
            (self.folder / folder).mkdir()
            self.snapshot(f"{folder}/a.ptsnap", *scene("overlap", order))
        output = self.pixeltwin("compare", "old", "new", "--diff", "diff", status=1).stdout
        self.assertIn("it comes earlier: it was draw 1", output)
        self.assertEqual(png_size((self.folder / "diff/a.ptsnap.png").read_bytes()), (200, 48))
