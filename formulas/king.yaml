title: The king on a square board
source: esimonov/chess_prob
piece: king
claims:
  - id: king
    for: n >= 2
    layout:
      - {cells: 4, degree: 3}
      - {cells: 4(n-2), degree: 5}
      - {cells: (n-2)^2, degree: 8}
    formula: 4(2n-1)/(n^2(n+1))
