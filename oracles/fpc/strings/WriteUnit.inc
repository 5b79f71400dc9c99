procedure WriteUnit(code: LongInt);
begin
  if code > $FFFFF then WriteHex(code, 6)
  else if code > $FFFF then WriteHex(code, 5)
  else WriteHex(code, 4);
end;
