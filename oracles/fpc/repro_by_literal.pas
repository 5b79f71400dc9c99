{{>repro.inc}}
begin
{{#masks}}
  {$ifdef FPC}SetExceptionMask([exInvalidOp..exPrecision]);{$endif}
{{/masks}}
{{#inputs}}
  {{by_literal}}
{{/inputs}}
  {{>body.inc}}
end.
