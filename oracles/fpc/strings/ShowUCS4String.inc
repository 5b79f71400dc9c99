procedure ShowUCS4String(const r: UCS4String);
var
  index: LongInt;
begin
  for index := 0 to High(r) do
  begin
    if index > 0 then Write(' ');
    WriteUnit(Ord(r[index]));
  end;
  WriteLn;
end;
