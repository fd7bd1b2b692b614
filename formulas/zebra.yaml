title: The zebra on a square board
source: derived by Valency
piece: zebra
claims:
  - id: zebra-formula
    formula: 8(n-2)(n-3)/(n^2(n-1)(n+1))
  - id: zebra-layout
    for: n >= 6
    layout:
      - {cells: 16, degree: 2}
      - {cells: 16, degree: 3}
      - {cells: 4(2n-11), degree: 4}
      - {cells: 4(n-6), degree: 6}
      - {cells: (n-6)^2, degree: 8}
