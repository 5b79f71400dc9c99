// Input as little-endian bytes, through large buffers.
{$inline on}
var
  inbox, outbox: array[0..262143] of Byte;
  taken, filled: LongInt;

procedure StartInput;
begin
  SetTextBuf(Output, outbox);
end;

procedure Refill(wanted: LongInt);
var
  got: LongInt;
begin
  Dec(filled, taken);
  if filled > 0 then Move(inbox[taken], inbox, filled);
  taken := 0;
  while filled < wanted do
  begin
    got := FileRead(StdInputHandle, inbox[filled], SizeOf(inbox) - filled);
    if got <= 0 then Halt(1);
    Inc(filled, got);
  end;
end;

function NextInteger: LongInt; inline;
begin
  if taken + 4 > filled then Refill(4);
  Result := LEtoN(PLongInt(@inbox[taken])^);
  Inc(taken, 4);
end;

function NextInt64: Int64; inline;
begin
  if taken + 8 > filled then Refill(8);
  Result := LEtoN(Unaligned(PInt64(@inbox[taken])^));
  Inc(taken, 8);
end;

function NextByte: LongInt; inline;
begin
  if taken + 1 > filled then Refill(1);
  Result := inbox[taken];
  Inc(taken);
end;

// Skips the size of the batch.
procedure StartBatch;
begin
  NextInteger;
end;

function NextRoutine: LongInt; inline;
begin
  Result := NextInteger;
end;
