"""The rules, one file a chapter. Chapters queue each other's tasks, and import no other."""
