# Projet Awalé - ma stratégie en 4 étapes
NB_CASES=6

def est_vide(n):
  return n==0

def ia(plateau,num):
  case_jouee=0
  ## Préparation des deux camps
  camp_adverse=[0]
  mon_camp=[0]
  k=1
  while k<=NB_CASES:
    if num!=1:
      camp_adverse.append(plateau[k])
      mon_camp.append(plateau[7+k])
    else:
      camp_adverse.append(plateau[7+k])
      mon_camp.append(plateau[k])
    k+=1
  ## Étape A : capturer
  k=1
  record=0
  while k<=NB_CASES:
    if not est_vide(mon_camp[k]):
      dest=mon_camp[k]+k
      if dest<7 and est_vide(mon_camp[dest]):
        butin=camp_adverse[7-dest]
        if record<butin:
          case_jouee=k
          record=butin
    k+=1
  if case_jouee>0:
    return case_jouee
  ## Étape B : se défendre
  k=1
  while k<=NB_CASES:
    if est_vide(camp_adverse[7-k]) and mon_camp[k]>=4:
      case_jouee=k
    k+=1
  if case_jouee>0:
    return case_jouee
  ## Étape C : marquer un point
  k=NB_CASES
  ok=False
  while not ok and k>0:
    if k+mon_camp[k]>NB_CASES:
      case_jouee=k
      ok=True
    k-=1
  if ok:
    return case_jouee
  ## Étape D : coup par défaut
  k=1
  while k<NB_CASES and est_vide(mon_camp[k]):
    k+=1
  return k
