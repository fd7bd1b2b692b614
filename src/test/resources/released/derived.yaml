title: The probability of amazon on n x n
source: derived by Valency
piece: amazon
board: n x n
quantity: probability
claims:
  - id: formula
    formula: 2(5n^2+11n-24)/(3n^2(n+1))
  - id: layout-1
    for: n >= 4, n even
    layout:
      - cells: '4'
        degree: 3n - 1
      - cells: '8'
        degree: 3n
      - cells: 4(n-4)
        degree: 3n + 1
      - cells: '4'
        degree: 3(n+1)
      - cells: 4(n-4)
        degree: 3n + 5
      - cells: 4(n+1-2k)
        degree: 3n + 3 + 2k
        each: k = 3..n/2
  - id: layout-2
    for: n >= 4, n odd
    layout:
      - cells: '4'
        degree: 3n - 1
      - cells: '8'
        degree: 3n
      - cells: 4(n-4)
        degree: 3n + 1
      - cells: '4'
        degree: 3(n+1)
      - cells: 4(n-4)
        degree: 3n + 5
      - cells: 4(n+1-2k)
        degree: 3n + 3 + 2k
        each: k = 3..(n-1)/2
      - cells: '1'
        degree: 4(n+1)
