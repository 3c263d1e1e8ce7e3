"""Scaffolders and builds that empty a folder, judged by what the folder holds."""

from conversing import ConversationTest


class ScaffoldersTest(ConversationTest):
    def test_the_scenes_are_right(self):
        self.play("scaffolders.jsonl")
