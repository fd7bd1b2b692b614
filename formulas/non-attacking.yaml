# The formulas with an A-number are from the OEIS (oeis.org, CC BY-SA 4.0), by the contributor named.
# More pieces, and other boards, are in slow/.
title: A few non-attacking pieces
quantity: non-attacking
claims:
  - id: 2-knights
    source: OEIS A172132, Vaclav Kotesovec
    piece: knight
    k: 2
    formula: (n - 1)*(n + 4)*(n^2 - 3*n + 4)/2
  - id: 3-knights
    source: OEIS A172134, Karl Fabel
    piece: knight
    k: 3
    for: n >= 4
    formula: (n - 2)*(n + 5)*(n^4 - 3*n^3 - 8*n^2 + 66*n - 108)/6
  - id: 3-knights-series
    source: OEIS A172134, Vaclav Kotesovec
    piece: knight
    k: 3
    formula: 'G.f.: 4*x^2*(3*x^8-20*x^7+43*x^6-38*x^5+23*x^4-11*x^3-27*x^2-2*x-1)/(x-1)^7'
  - id: 2-kings
    source: OEIS A061995, Antonio G. Astudillo
    piece: king
    k: 2
    formula: (n - 1)*(n - 2)*(n^2 + 3*n - 2)/2
  - id: 3-kings
    source: OEIS A061996, Antonio G. Astudillo
    piece: king
    k: 3
    formula: (n-1)*(n-2)*(n^4 + 3*n^3 - 20*n^2 - 30*n + 132)/6
  - id: 2-wazirs
    source: OEIS A172225, Christian Poisson
    piece: wazir
    k: 2
    formula: n*(n-1)*(n^2+n-4)/2
  - id: 3-wazirs
    source: OEIS A172226, Vaclav Kotesovec
    piece: wazir
    k: 3
    for: n >= 2
    formula: (n-2)*(n^5 + 2*n^4 - 11*n^3 - 10*n^2 + 42*n - 12)/6
  - id: 3-rooks
    source: OEIS A179058, Thomas Zaslavsky
    piece: rook
    k: 3
    formula: 3!*binomial(n, 3)^2
  - id: 2-bishops
    source: OEIS A172123, Vaclav Kotesovec
    piece: bishop
    k: 2
    formula: n*(n - 1)*(3*n^2 - n + 2)/6
  - id: 3-bishops
    source: OEIS A172124, Bruno Berselli
    piece: bishop
    k: 3
    formula: (2*(n-2)*n*(2*n^4-4*n^3+7*n^2-6*n+4)-3*(-1)^n+3)/24
  - id: 2-queens
    source: OEIS A036464, Robert G. Wilson v, Raymond Bush, Kirk Conely, N. J. A. Sloane
    piece: queen
    k: 2
    formula: binomial(n, 3)*(3*n-1)
  - id: 3-queens
    source: OEIS A047659, Chaiken et al.
    piece: queen
    k: 3
    formula: n^6/6 - 5*n^5/3 + 79*n^4/12 - 25*n^3/2 + 11*n^2 - 43*n/12 + 1/8 + (-1)^n*(n/4 - 1/8)
  - id: 3-queens-recurrence
    source: OEIS A047659, Paul Zimmermann
    piece: queen
    k: 3
    for: n >= 9
    formula: a(n) = 5a(n - 1) - 8a(n - 2) + 14a(n - 4) - 14a(n - 5) + 8a(n - 7) - 5a(n - 8) + a(n - 9)
  - id: 2-amazons
    source: OEIS A172200, Christian Poisson
    piece: amazon
    k: 2
    formula: (n - 1)(n - 2)(n - 3)(3n + 8)/6
  - id: 2-nightriders
    source: OEIS A172141, G. C. Greubel
    piece: nightrider
    k: 2
    formula: (1/12)*n*(3*(-1)^n - (11 - 18*n + 10*n^2 - 6*n^3))
  - {id: n-rooks, piece: rook, k: n, formula: n!}
  - {id: n-labelled-rooks, piece: rook, k: n, labelled: true, formula: (n!)^2}
  - {id: 8-rooks-on-dark-cells, piece: rook, k: 8, board: 8x8 dark, formula: (4!)^2}
  - {id: 8-rooks-off-the-diagonal, piece: rook, k: 8, board: 8x8 without diagonal, formula: 14833}
