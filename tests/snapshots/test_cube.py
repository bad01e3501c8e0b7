"""The book's own OpenGL program, and each way to a black screen that its chapter lists."""

import subprocess

from case import HERE, SnapshotCase

SOURCE = (HERE.parents[1] / "book/programs/cube.c").read_text("utf-8")
BUILD = "cc -Werror cube.c glad.o -Iglad/include $(pkg-config --cflags --libs sdl2) -lm -o cube"

# What is changed, what it becomes, and what verify must then say.
MISTAKES = [
    (" | GL_DEPTH_BUFFER_BIT", "", "depth-test"),
    ("glm_translate_z(transform, -5)", "glm_translate_z(transform, 5)", "clipped"),
    ('"transform"), 1', '"transfrom"), 1', "`transform` is all zeros"),
    ("glEnableVertexAttribArray(0);", "", "degenerate"),
    ("glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);", "", "incomplete-texture"),
    ("draw_cube(program, checker", "(void)checker, draw_cube(program, inner", "feedback-loop"),
    ("glUseProgram(program);", "", "GL_INVALID_OPERATION"),
]
STATUS = {"incomplete-texture": 1, "feedback-loop": 1, "GL_INVALID_OPERATION": 2}


class Cube(SnapshotCase):
    def setUp(self):
        super().setUp()
        self.shell("glad --quiet --reproducible --api gl:core=3.3 --extensions '' --out-path glad c"
                   " && cc -c glad/src/gl.c -Iglad/include -o glad.o")

    def shell(self, command):
        subprocess.run(command, shell=True, cwd=self.folder, check=True)

    def verdict_on(self, source, status):
        (self.folder / "cube.c").write_text(source, "utf-8")
        self.shell(BUILD)
        return self.verdict("--frame", "1", "--", "./cube", status=status,
                            SDL_VIDEODRIVER="offscreen")

    def test_it_is_right_as_it_stands(self):
        verdict = self.verdict_on(SOURCE, 0)
        self.assertEqual((verdict["findings"], verdict["notes"]), ([], []))
        self.assertEqual({draw["cause"] for draw in verdict["empty_draws"]}, {"depth-test"})

    def test_each_mistake_is_named(self):
        right = str(self.verdict_on(SOURCE, 0))
        for old, new, said in MISTAKES:
            with self.subTest(said):
                self.assertEqual(SOURCE.count(old), 1)
                wrong = str(self.verdict_on(SOURCE.replace(old, new), STATUS.get(said, 0)))
                self.assertGreater(wrong.count(said), right.count(said))
