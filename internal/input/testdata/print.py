import json
import sys
from collections import deque
from pprint import pprint

import numpy as np

for board in json.loads(sys.argv[1]):
    def grid(marker):
        return [[marker if cell == '.' else cell for cell in row] for row in board]

    for show in (
        lambda: print(grid(0)),
        lambda: print(*grid(None), sep='\n'),
        lambda: pprint(grid(' ')),
        lambda: [pprint(row) for row in grid('')],
        lambda: [print(*row) for row in grid('*')],
        lambda: [print(i, row) for i, row in enumerate(grid(-1))],
        lambda: [print(deque(row)) for row in grid('#')],
        lambda: [print(tuple(row)) for row in grid('_')],
        lambda: pprint([''.join(row) for row in grid('-')]),
        lambda: print('\n'.join(map(''.join, grid('#')))),
        lambda: print(np.array(grid('0'))),
        lambda: print(repr(np.array(grid(' ')))),
        lambda: [print(row) for row in np.array(grid(''))],
        lambda: print(f'{grid(0)=}'),
    ):
        show()
        print(end='\f')
