# Each formula is the last case that `valency derive PIECE --quantity non-attacking -k K` prints, and its
# range is exact. docs/placements.md says how the tables behind them were confirmed.
# The most pieces come first, since their table serves the rest.
title: Non-attacking leapers, derived here
source: derived by Valency
quantity: non-attacking
claims:
  - id: 10-knights
    piece: knight
    k: 10
    for: n >= 18
    formula: (n^20-405n^18+1080n^17+76470n^16-390240n^15-8442810n^14+64607760n^13+568000713n^12-6350228640n^11-21059221365n^10+403154743320n^9+135857930480n^8-16872001493760n^7+26329259425860n^6+453583457471520n^5-1324861681511664n^4-7152124481976960n^3+28579256527461120n^2+50591351477560320n-248639710695667200)/3628800
  - id: 9-knights
    piece: knight
    k: 9
    for: n >= 16
    formula: (n^18-324n^16+864n^15+48354n^14-245952n^13-4099032n^12+31540320n^11+199396785n^10-2339527680n^9-4379811156n^8+107754204096n^7-61624240084n^6-3070394526528n^5+6574024938672n^4+50013444314880n^3-163511172683136n^2-358895452285440n+1488796258682880)/362880
  - id: 8-knights
    piece: knight
    k: 8
    for: n >= 14
    formula: (n^16-252n^14+672n^13+28770n^12-145824n^11-1788360n^10+13917120n^9+57669969n^8-739149600n^7-453896268n^6+22880181408n^5-30688984180n^4-389844012096n^3+1013448772560n^2+2851094090880n-9946466772480)/40320
  - id: 7-knights
    piece: knight
    k: 7
    for: n >= 12
    formula: (n^14-189n^12+504n^11+15799n^10-79800n^9-672735n^8+5360040n^7+12120304n^6-188209560n^5+84772884n^4+3426461136n^3-6710701824n^2-25765266240n+75028343040)/5040
  - id: 8-camels
    piece: camel
    k: 8
    for: n >= 21
    formula: (n^16-252n^14+896n^13+28546n^12-196224n^11-1618344n^10+18798080n^9+31244689n^8-981482880n^7+1394752212n^6+28724146304n^5-97371931476n^4-431952331776n^3+2209552809744n^2+2434787389440n-18223129572480)/40320
  - id: 7-camels
    piece: camel
    k: 7
    for: n >= 18
    formula: (n^14-189n^12+672n^11+15631n^10-107520n^9-582015n^8+7247520n^7+2375464n^6-248603040n^5+523338564n^4+4197721248n^3-15583810656n^2-26551949760n+139333158720)/5040
  - id: 6-camels
    piece: camel
    k: 6
    for: n >= 15
    formula: (n^12-135n^10+480n^9+7645n^8-52800n^7-159225n^6+2300640n^5-1743206n^4-44982720n^3+116547720n^2+317711040n-1214169120)/720
  - id: 5-camels
    piece: camel
    k: 5
    for: n >= 12
    formula: (n^10-90n^8+320n^7+3155n^6-22080n^5-23490n^4+537280n^3-843576n^2-4328160n+12205440)/120
  - id: 4-camels
    piece: camel
    k: 4
    for: n >= 9
    formula: (n^8-54n^6+192n^5+971n^4-7104n^3+3018n^2+69312n-142608)/24
  - id: 3-camels
    piece: camel
    k: 3
    for: n >= 6
    formula: (n^6-27n^4+96n^3+146n^2-1344n+1896)/6
  - id: 2-camels
    piece: camel
    k: 2
    for: n >= 3
    formula: (n-1)(n^3+n^2-8n+24)/2
  - id: 8-zebras
    piece: zebra
    k: 8
    for: n >= 21
    formula: (n^16-252n^14+1120n^13+27874n^12-241248n^11-1346184n^10+22361920n^9-2402351n^8-1093340640n^7+3335397492n^6+28271524960n^5-153901034484n^4-329321614272n^3+2991188595024n^2+788633838720n-22300417036800)/40320
  - id: 7-zebras
    piece: zebra
    k: 7
    for: n >= 18
    formula: (n^14-189n^12+840n^11+15127n^10-131880n^9-438375n^8+8536920n^7-9664256n^6-269435880n^5+957406044n^4+3854398800n^3-22372136592n^2-16349114880n+175330612800)/5040
  - id: 6-zebras
    piece: zebra
    k: 6
    for: n >= 15
    formula: (n^12-135n^10+600n^9+7285n^8-64560n^7-92265n^6+2671320n^5-5173646n^4-46748160n^3+181321800n^2+259197600n-1580906880)/720
  - id: 5-zebras
    piece: zebra
    k: 5
    for: n >= 12
    formula: (n^10-90n^8+400n^7+2915n^6-26880n^5+2430n^4+609920n^3-1517496n^2-4188480n+16581120)/120
  - id: 4-zebras
    piece: zebra
    k: 4
    for: n >= 9
    formula: (n^8-54n^6+240n^5+827n^4-8592n^3+10362n^2+75600n-204864)/24
  - id: 3-zebras
    piece: zebra
    k: 3
    for: n >= 6
    formula: (n^6-27n^4+120n^3+74n^2-1608n+2976)/6
  - id: 2-zebras
    piece: zebra
    k: 2
    for: n >= 2
    formula: (n^4-9n^2+40n-48)/2
  - id: 8-giraffes
    piece: giraffe
    k: 8
    for: n >= 28
    formula: (n^16-252n^14+1120n^13+28322n^12-246624n^11-1410696n^10+23625280n^9-2129071n^8-1201344480n^7+3757319412n^6+32265892960n^5-181931812532n^4-381284600256n^3+3685604079696n^2+691993142400n-28250509190400)/40320
  - id: 7-giraffes
    piece: giraffe
    k: 7
    for: n >= 24
    formula: (n^14-189n^12+840n^11+15463n^10-135240n^9-471135n^8+9108120n^7-9956576n^6-301577640n^5+1085182644n^4+4519561200n^3-26860186368n^2-19304913600n+219837421440)/5040
  - id: 6-giraffes
    piece: giraffe
    k: 6
    for: n >= 20
    formula: (n^12-135n^10+600n^9+7525n^8-66480n^7-106665n^6+2890200n^5-5424446n^4-53776320n^3+208621320n^2+317120160n-1940744160)/720
  - id: 5-giraffes
    piece: giraffe
    k: 5
    for: n >= 16
    formula: (n^10-90n^8+400n^7+3075n^6-27840n^5-2610n^4+674240n^3-1623496n^2-5039520n+19598880)/120
  - id: 4-giraffes
    piece: giraffe
    k: 4
    for: n >= 12
    formula: (n^8-54n^6+240n^5+923n^4-8976n^3+9210n^2+86736n-226656)/24
  - id: 3-giraffes
    piece: giraffe
    k: 3
    for: n >= 8
    formula: (n^6-27n^4+120n^3+122n^2-1704n+2904)/6
  - id: 2-giraffes
    piece: giraffe
    k: 2
    for: n >= 4
    formula: (n-1)(n^3+n^2-8n+32)/2
