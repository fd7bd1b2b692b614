title: The queen on a square board
source: esimonov/chess_prob
piece: queen
claims:
  # The bishop's rings, each degree raised by the rook's 2(n-1).
  - id: queen-even
    for: n >= 2, n even
    layout:
      - {cells: 4(n+1-2k), degree: 3n-5+2k, each: k = 1..n/2}
    formula: 2(5n-1)/(3n(n+1))
  - id: queen-odd
    for: n >= 3, n odd
    layout:
      - {cells: 4(n+1-2k), degree: 3n-5+2k, each: k = 1..(n-1)/2}
      - {cells: 1, degree: 4(n-1)}
    formula: 2(5n-1)/(3n(n+1))
