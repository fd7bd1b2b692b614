title: The camel on a square board
source: derived by Valency
piece: camel
claims:
  - id: camel-small-boards
    for: n = 2
    formula: 0
  - id: camel-formula
    for: n >= 3
    formula: 8(n-3)/(n^2(n+1))
  - id: camel-layout
    for: n >= 6
    layout:
      - {cells: 4, degree: 2}
      - {cells: 16, degree: 3}
      - {cells: 4(n-2), degree: 4}
      - {cells: 8(n-6), degree: 6}
      - {cells: (n-6)^2, degree: 8}
