"""Runs the source that comes with each job, so that an edit needs no build of its own."""

with open("whywa-candidate", encoding="utf-8") as whywa_file:
    whywa_text = whywa_file.read()
exec(compile(whywa_text, __file__, "exec"))  # noqa: S102
