"""The ways in which work ends early."""


class UserError(Exception):
    """A problem the user can put right. The message names the file, the place and what to do."""


class NothingToTestError(UserError):
    """A study has no examples by which to judge a model, though a review may have many finds."""


class WorkerError(Exception):
    """A task broke or its process died. `log` holds the traceback, if there is one."""

    def __init__(self, message: str, log: str = "") -> None:
        super().__init__(message)
        self.log = log


class Cancelled(BaseException):
    """The user stopped the job. Not an Exception, so that no broad handler swallows it."""
