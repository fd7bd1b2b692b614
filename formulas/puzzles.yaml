title: Five chessboard puzzles
source: «Ферзь — часовой»; «Математика на шахматной доске» (2017)
claims:
  - id: pawn-domination
    piece: pawn
    quantity: domination-number
    board: 8x8
    formula: 28
  - id: pawn-domination-erratum
    piece: pawn
    quantity: domination-number
    board: 8x8
    expect: refuted
    formula: 32
  - id: queen-placements
    piece: queen
    quantity: maximum-placements
    board: 8x8
    formula: 92
  - id: king-walks
    piece: king
    quantity: walks
    board: 8x8
    from: f7
    to: a7
    moves: 5
    formula: 46
  - id: domino-tilings-without-corners
    piece: wazir
    quantity: domino-tilings
    board: 8x8 without a8 h1
    formula: 0
