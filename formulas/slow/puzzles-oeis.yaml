title: Puzzle sequences of the OEIS
claims:
  - id: knight-independence
    piece: knight
    quantity: independence-number
    board: n x n
    source: OEIS A030978, Eric W. Weisstein
    for: n >= 3
    formula: (1 + (-1)^(1 + n) + 2 n^2)/4
  - id: knight-placements
    piece: knight
    quantity: maximum-placements
    board: n x n
    source: OEIS A289203, Eric W. Weisstein
    for: n >= 5
    formula: ((-1)^n + 3)/2
  - id: king-independence
    piece: king
    quantity: independence-number
    board: (n-1) x (n-1)
    source: OEIS A008794, N. J. A. Sloane
    formula: floor(n/2)^2
  - id: king-domination
    piece: king
    quantity: domination-number
    board: n x n
    source: OEIS A075561, Vaclav Kotesovec
    formula: floor((n+2)/3)^2
  - id: rook-dominations
    piece: rook
    quantity: minimum-dominations
    board: n x n
    source: OEIS A248744, Stephen Penrice
    formula: 2*n^n - n!
  - id: toroidal-queens
    piece: queen
    quantity: independence-number
    board: n x n torus
    source: OEIS A085801, Andrei Zabolotskii
    formula: 'a(n) = n if n = 1, 5, 7, 11 (mod 12); a(n) = n-1 if n = 2, 10 (mod 12); a(n) = n-2 otherwise'
  - id: toroidal-queens-shifted-series
    piece: queen
    quantity: independence-number
    board: n x n torus
    source: OEIS A085801, Joerg Arndt
    expect: refuted
    formula: 'G.f.: (2*x^12 - x^11 + 2*x^10 + 2*x^9 + x^8 - x^7 + 3*x^6 - x^5 + 3*x^4 + x^3 + 1)/(x^13 - x^12 - x + 1)'
  - id: dominoes-on-four-files
    piece: wazir
    quantity: domino-tilings
    board: 4 x (n-1)
    source: OEIS A005178, N. J. A. Sloane, David Singmaster, Frans J. Faase
    formula: 'G.f.: x*(1 - x^2)/(1 - x - 5*x^2 - x^3 + x^4)'
