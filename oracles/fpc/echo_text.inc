Write('$');
for at := 1 to Length(x) do WriteHex(Ord(x[at]), 2);
WriteLn;
