title: The bishop on a square board
source: esimonov/chess_prob
piece: bishop
claims:
  # Ring k, counted from the edge, has 4(n+1-2k) cells.
  - id: bishop-even
    for: n >= 2, n even
    layout:
      - {cells: 4(n+1-2k), degree: n-3+2k, each: k = 1..n/2}
    formula: 2(2n-1)/(3n(n+1))
  - id: bishop-odd
    for: n >= 3, n odd
    layout:
      - {cells: 4(n+1-2k), degree: n-3+2k, each: k = 1..(n-1)/2}
      - {cells: 1, degree: 2(n-1)}
    formula: 2(2n-1)/(3n(n+1))
  # The source's prose gives the ring of side λ = 2k the valency λ + n - 1. Its sums do not use that.
  - id: bishop-rings-as-in-the-prose
    expect: refuted
    for: n >= 2, n even
    layout:
      - {cells: 4(2k-1), degree: 2k+n-1, each: k = 1..n/2}
  # The right valency is 2n - 1 - λ.
  - id: bishop-rings-corrected
    source: a correction to esimonov/chess_prob
    for: n >= 2, n even
    layout:
      - {cells: 4(2k-1), degree: 2n-1-2k, each: k = 1..n/2}
