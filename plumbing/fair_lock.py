from collections import deque
from threading import Lock

from plumbing.priority import is_urgent


class FairLock:
    """It goes to whoever has waited longest, the urgent first. Its holder can't take it straight back."""

    def __init__(self) -> None:
        self._guard, self._held = Lock(), False
        self._urgent, self._ordinary = deque[Lock](), deque[Lock]()

    def acquire(self, timeout: float = -1) -> bool:
        with self._guard:
            if not self._held:
                self._held = True
                return True
            queue, handed_over = self._urgent if is_urgent() else self._ordinary, Lock()
            handed_over.acquire()
            queue.append(handed_over)
        if handed_over.acquire(timeout=timeout):
            return True
        with self._guard:
            if too_late := handed_over in queue:
                queue.remove(handed_over)
        return not too_late

    def release(self) -> None:
        with self._guard:
            if queue := self._urgent or self._ordinary:
                queue.popleft().release()
            else:
                self._held = False

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()
