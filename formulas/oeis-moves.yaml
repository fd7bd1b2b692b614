# Formulas from the On-Line Encyclopedia of Integer Sequences (CC BY-SA 4.0), each with its contributor.
title: Edges and total moves on square boards, from the OEIS
claims:
  - id: A033996
    source: OEIS A033996, N. J. A. Sloane
    piece: knight
    quantity: edges
    board: (n+2) x (n+2)
    formula: 'a(n) = 4*n^2 + 4*n = (2*n+1)^2 - 1'
  - id: A033996-gf
    source: OEIS A033996, N. J. A. Sloane
    piece: knight
    quantity: edges
    board: (n+2) x (n+2)
    formula: 'G.f.: 8*x/(1-x)^3'
  - id: A006331
    source: OEIS A006331, N. J. A. Sloane
    piece: bishop
    quantity: edges
    board: (n+1) x (n+1)
    formula: 'a(n) = 2*binomial(n+1,3) + 2*binomial(n+2,3)'
  - id: A045991-gf
    source: OEIS A045991, R. J. Mathar
    piece: rook
    quantity: edges
    formula: 'G.f.: 2*x^2*(x+2)/(-1+x)^4'
  - id: A045991-floor
    source: OEIS A045991, Gary Detlefs
    piece: rook
    quantity: edges
    formula: 'a(n) = floor(n^5/(n^2+n+1))'
  - id: A035006
    source: OEIS A035006, Ulrich Schimke
    piece: rook
    quantity: attacks
    formula: 'a(n) = (n-1)*2*n^2'
  - id: A035006-sum
    source: OEIS A035006, Zerinvary Lajos
    piece: rook
    quantity: attacks
    formula: 'a(n) = Sum_{j=1..n} ((n+j-1)^2 - (n-j+1)^2)'
  - id: A144945
    source: OEIS A144945, Paolo Bonzini
    piece: queen
    quantity: edges
    formula: 'a(n) = (n-1)*n*(5*n-1)/3'
  - id: A144945-gf
    source: OEIS A144945, Bruno Berselli
    piece: queen
    quantity: edges
    formula: 'G.f.: 2*x^2*(3+2*x)/(1-x)^4'
  - id: A144945-recurrence
    source: OEIS A144945, Harvey P. Dale
    piece: queen
    quantity: edges
    formula: 'a(n) = 4*a(n-1) - 6*a(n-2) + 4*a(n-3) - a(n-4) for n>4; a(1)=0, a(2)=6, a(3)=28, a(4)=76'
  # The sum is right, but its first values are numbered from 0, and the boards from 1.
  - id: A144945-sum
    source: OEIS A144945, Bruno Berselli
    piece: queen
    quantity: edges
    formula: 'a(n) = Sum_{i=1..n-1} i*(5*i+1), with a(0)=0, a(1)=6'
    expect: refuted
  - id: A035005
    source: OEIS A035005, Ulrich Schimke
    piece: queen
    quantity: attacks
    formula: 'a(n) = (n-1)*2*n^2 + (4*n^3-6*n^2+2*n)/3'
  - id: A035005-gf
    source: OEIS A035005, Colin Barker
    piece: queen
    quantity: attacks
    formula: 'G.f.: 4*x^2*(3+2*x)/(1-x)^4'
  # The recurrence is right, but its first values are numbered from 0, and the boards from 1.
  - id: A035005-recurrence
    source: OEIS A035005, Harvey P. Dale
    piece: queen
    quantity: attacks
    formula: 'a(n) = 4*a(n-1) - 6*a(n-2) + 4*a(n-3) - a(n-4); a(0)=0, a(1)=12, a(2)=56, a(3)=152'
    expect: refuted
  - id: A033586
    source: OEIS A033586, N. J. A. Sloane
    piece: king
    quantity: attacks
    board: (n+1) x (n+1)
    formula: 'a(n) = 4*n*(2*n + 1)'
  - id: A033586-gf
    source: OEIS A033586, Colin Barker
    piece: king
    quantity: attacks
    board: (n+1) x (n+1)
    formula: 'G.f.: 4*x*(3+x)/(1-3*x+3*x^2-x^3)'
  - id: A033586-sum
    source: OEIS A033586, Wesley Ivan Hurt
    piece: king
    quantity: attacks
    board: (n+1) x (n+1)
    formula: 'a(n) = Sum_{i=3n..5n} i'
