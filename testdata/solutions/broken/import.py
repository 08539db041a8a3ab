

import no_such_module


def solution(m, n, board):
    return no_such_module.answer
