function CountIn{{pascal}}(part: {{pascal}}; copies: LongInt): LongInt;
var
  s: {{pascal}};
  index, found: LongInt;
begin
  s := '';
  while copies > 0 do
  begin
    if copies mod 2 = 1 then s := s + part;
    copies := copies div 2;
    if copies > 0 then part := part + part;
  end;
  found := 0;
  for index := 1 to Length(s) do
    if Ord(s[index]) = Ord('l') then found := found + 1;
  CountIn{{pascal}} := found;
end;
