function Next{{pascal}}: {{pascal}};
{{#reads_lines}}
var
  line: {{line_type}};
begin
  ReadLn(line);
  Next{{pascal}} := {{decoded}};
end;
{{/reads_lines}}
{{^reads_lines}}
var
  s: {{pascal}};
  size, index: LongInt;
begin
  size := NextInteger;
  SetLength(s, size);
  for index := {{origin}} to size - 1 + {{origin}} do s[index] := {{element}}(NextInteger);
  Next{{pascal}} := s;
end;
{{/reads_lines}}

// A string arrives in one part, or in two that are joined here.
procedure Receive{{pascal}}(var x: {{pascal}});
var
  parts: LongInt;
  tail: {{pascal}};
begin
  parts := NextInteger;
  x := Next{{pascal}};
  if parts = 2 then
  begin
    tail := Next{{pascal}};
    x := {{joined}};
  end;
end;
