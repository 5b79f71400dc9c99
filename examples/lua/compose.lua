-- (high * 2^27 + low) * 2^exponent, by exact steps. Sign 1 is negative, and sign 2 is NaN.
local function compose(sign, high, low, exponent)
  local x = (high / 1) * 134217728 + low
  for _ = 1, exponent do x = x * 2 end
  for _ = exponent, -1 do x = x / 2 end
  if sign == 2 then return x - x end
  if sign == 1 then return x * -1 end
  return x
end
