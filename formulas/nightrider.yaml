title: The nightrider on a square board
source: derived by Valency
piece: nightrider
claims:
  - id: nightrider-even
    for: n even
    formula: (n-2)(5n-2)/(3n(n-1)(n+1))
  - id: nightrider-odd
    for: n odd
    formula: (5n-7)/(3n(n+1))
