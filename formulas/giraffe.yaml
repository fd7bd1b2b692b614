title: The giraffe on a square board
source: derived by Valency
piece: giraffe
claims:
  - id: giraffe-small-boards
    for: n <= 3
    formula: 0
  - id: giraffe-formula
    for: n >= 4
    formula: 8(n-4)/(n^2(n+1))
  - id: giraffe-layout
    for: n >= 8
    layout:
      - {cells: 4, degree: 2}
      - {cells: 24, degree: 3}
      - {cells: 4(n+1), degree: 4}
      - {cells: 12(n-8), degree: 6}
      - {cells: (n-8)^2, degree: 8}
