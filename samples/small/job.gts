// A job that is retried until it succeeds.
NODE INITIAL queued (pending)
NODE running (pending, busy)
NODE finished (done)

TRANS queued -> running
TRANS running -> queued
TRANS running -> finished
