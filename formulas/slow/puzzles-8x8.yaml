title: Classical puzzles on the chessboard
source: «Ферзь — часовой»; «Математика на шахматной доске» (2017)
claims:
  - id: queen-independence
    piece: queen
    quantity: independence-number
    board: 8x8
    formula: 8
  - id: queen-domination
    piece: queen
    quantity: domination-number
    board: 8x8
    formula: 5
  - id: rook-independence
    piece: rook
    quantity: independence-number
    board: 8x8
    formula: 8
  - id: rook-domination
    piece: rook
    quantity: domination-number
    board: 8x8
    formula: 8
  - id: bishop-independence
    piece: bishop
    quantity: independence-number
    board: 8x8
    formula: 14
  - id: bishop-domination
    piece: bishop
    quantity: domination-number
    board: 8x8
    formula: 8
  - id: knight-independence
    piece: knight
    quantity: independence-number
    board: 8x8
    formula: 32
  - id: knight-domination
    piece: knight
    quantity: domination-number
    board: 8x8
    formula: 12
  - id: king-independence
    piece: king
    quantity: independence-number
    board: 8x8
    formula: 16
  - id: king-domination
    piece: king
    quantity: domination-number
    board: 8x8
    formula: 9
  - id: pawn-independence
    piece: pawn
    quantity: independence-number
    board: 8x8
    formula: 32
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
  - id: queen-placements-up-to-symmetry
    piece: queen
    quantity: maximum-placements
    board: 8x8
    up-to-symmetry: true
    formula: 12
  - id: queen-dominations
    piece: queen
    quantity: minimum-dominations
    board: 8x8
    formula: 4860
  - id: queen-independent-dominations
    piece: queen
    quantity: minimum-dominations
    board: 8x8
    variant: independent
    formula: 728
  - id: knight-placements
    piece: knight
    quantity: maximum-placements
    board: 8x8
    formula: 2
  - id: bishop-placements
    piece: bishop
    quantity: maximum-placements
    board: 8x8
    formula: 256
  - id: wazir-independent-domination
    piece: wazir
    quantity: domination-number
    board: 8x8
    variant: independent
    formula: 16
  - id: camels-on-dark-cells
    piece: camel
    quantity: independence-number
    board: 8x8 dark
    formula: 16
  - id: rooks-on-dark-cells
    piece: rook
    quantity: non-attacking
    board: 8x8 dark
    k: 8
    formula: (4!)^2
  - id: rooks-off-the-diagonal
    piece: rook
    quantity: non-attacking
    board: 8x8 without diagonal
    k: 8
    formula: 14833
  - id: camel-closed-tour
    piece: camel
    quantity: has-closed-tour
    board: 8x8 dark
    formula: 1
  - id: knight-closed-tour
    piece: knight
    quantity: has-closed-tour
    board: 8x8
    formula: 1
  - id: knight-tour-between-corners
    piece: knight
    quantity: has-open-tour
    board: 8x8
    from: a1
    to: h8
    formula: 0
  - id: king-diagonal
    piece: king
    quantity: distance
    board: 8x8
    from: a1
    to: h8
    formula: 7
  - id: king-walks
    piece: king
    quantity: walks
    board: 8x8
    from: f7
    to: a7
    moves: 5
    formula: 46
  - id: king-walks-avoiding-b6
    piece: king
    quantity: walks
    board: 8x8 without b6
    from: f7
    to: a7
    moves: 5
    formula: 30
  - id: domino-tilings
    piece: wazir
    quantity: domino-tilings
    board: 8x8
    formula: 12988816
  - id: domino-tilings-without-corners
    piece: wazir
    quantity: domino-tilings
    board: 8x8 without a8 h1
    formula: 0
