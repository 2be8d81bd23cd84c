"""Times python-chess with CairoSVG, for benches/picture.rs.

Prints the median milliseconds and the bytes of a 720-pixel PNG of a middle game.
"""

import statistics
import time

import cairosvg  # type: ignore[import-untyped]
import chess
import chess.svg

POSITION = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 4 8"
RUNS = 21


def draw() -> bytes:
    """The position, with its last move marked, as a PNG."""
    last = chess.Move.from_uci("e8g8")
    svg = chess.svg.board(chess.Board(POSITION), lastmove=last, size=720)
    png: bytes = cairosvg.svg2png(bytestring=svg.encode())
    return png


def milliseconds() -> float:
    """How long one drawing takes."""
    start = time.perf_counter()
    draw()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    size = len(draw())
    print(statistics.median(milliseconds() for _ in range(RUNS)), size)
