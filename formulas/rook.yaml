title: The rook on a square board
source: esimonov/chess_prob
piece: rook
claims:
  - id: rook
    for: n >= 2
    layout:
      - {cells: n^2, degree: 2(n-1)}
    formula: 2/(n+1)
