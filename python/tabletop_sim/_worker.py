"""A worker process. It is sent a user's code and then slices, and replies to each slice.

An empty message asks where it is, and ends it.
"""

import os
import pickle
import queue
import sys
import threading

from ._blame import games_in_play
from ._core import Inbox, SlicePlayer


def main() -> None:
    # The pipes are kept from the game, which may print or ask for input.
    inbox, replies = Inbox(), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    messages: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def reply(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    def listen() -> None:
        while message := inbox.next():
            messages.put(message)
        reply(list(map(str, games_in_play().values())))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    code, _ = pickle.loads(messages.get())
    player = SlicePlayer(code)
    while True:
        tally = player.play(messages.get())
        sys.stdout.flush()
        reply((tally, code.files))


if __name__ == "__main__":
    main()
