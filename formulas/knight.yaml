title: The knight on a square board
source: esimonov/chess_prob
piece: knight
claims:
  - id: knight
    for: n >= 4
    layout:
      - {cells: 4, degree: 2}
      - {cells: 8, degree: 3}
      - {cells: 4(n-3), degree: 4}
      - {cells: 4(n-4), degree: 6}
      - {cells: (n-4)^2, degree: 8}
    formula: 8(n-2)/(n^2(n+1))
  # The layout needs n >= 4, but the formula is right on the two smaller boards too.
  - id: knight-all-sizes
    for: n >= 2
    formula: 8(n-2)/(n^2(n+1))
