{{>repro_inputs.lua}}
local result, right = {{expression}}, compose({{expected.parts}})
print(result == right and 1 / result == 1 / right or result ~= result and right ~= right)
