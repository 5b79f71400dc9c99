-- The probe, in the Lua that every version since 5.1 has.

{{>compose.lua}}

local function read_number()
  local sign, high, low, exponent = io.read("*n", "*n", "*n", "*n", "*l")
  return compose(sign, high, low, exponent)
end

local function read_text()
  local function byte(digits) return string.char(tonumber(digits, 16)) end
  return (io.read("*l"):gsub("..", byte))
end

-- Finds the parts by comparing, which is another path than compose() takes.
local function number_line(value)
  if type(value) ~= "number" then return "!" .. type(value) end
  if value ~= value then return "~2 1 0" end
  local x, sign, exponent = value / 1, 0, -52
  if x < 0 or 1 / x < 0 then x, sign = x * -1, 1 end
  if x + x == x then return string.format("~%d %d 2000", sign, x == 0 and 0 or 1) end
  while x >= 2 do x, exponent = x / 2, exponent + 1 end
  while x < 1 do x, exponent = x * 2, exponent - 1 end
  local high = math.floor(x * 33554432)
  local low = (x * 33554432 - high) * 134217728
  return string.format("~%d %d %d %d", sign, high, low, exponent)
end

local function text_line(value)
  local function digits(byte) return string.format("%02X", byte:byte()) end
  return "$" .. tostring(value):gsub(".", digits)
end

{{#all.prelude}}
{{value}}
{{/all.prelude}}

local routines = {}
{{#routines}}
routines[{{number}}] = function()
  {{#inputs}}
  local {{name}} = {{read}}
  {{/inputs}}
  return {{result.write}}(({{expression}}))
end
{{/routines}}

print("@begin")
local count = io.read("*n", "*l")
while count >= 0 do
  for _ = 1, count do
    local succeeded, line = pcall(routines[io.read("*n", "*l")])
    print(succeeded and line or "!error")
  end
  print(string.format("@end %d", count))
  io.stdout:flush()
  count = io.read("*n", "*l")
end
