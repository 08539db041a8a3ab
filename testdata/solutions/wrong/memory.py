def solution(m,n,b):
  a=[]
  while True: a.append(' '*10**7)
