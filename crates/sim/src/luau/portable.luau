--!strict
-- Wraps the library functions whose results would show an address or depend on the processor.

local format, pack, noise, show = string.format, string.pack, math.noise, tostring
local NAN = string.unpack(">d", "\127\248\0\0\0\0\0\0")

local names: { [any]: string } = setmetatable({}, { __mode = "k" }) :: any
local count = 0

-- An object is named by the order in which it was first shown.
local function name(...: unknown): string
	local value = ...
	local text = names[value] or (show :: any)(...)
	local kind = type(value) ~= "string" and string.match(text, "^(.*: )0x%x+$")
	if kind and #text - #kind == 18 then
		count += 1
		text = kind .. count
		names[value] = text
	end
	return text
end

-- Processors differ on a NaN's sign, and on what a number too big for an integer becomes.
local function tame(value: any, letter: string): any
	local number = tonumber(value)
	if letter == "*" then
		return name(value)
	elseif not number or string.find(letter, "[sqz]") then
		return value
	elseif string.find(letter, "[eEfgGn]") then
		return if number == number then number else NAN
	elseif letter == "c" then
		return if math.abs(number) < 2 ^ 31 then number else 0
	end
	local top = if string.find(letter, "[ouxX]") then 2 ^ 64 else 2 ^ 63
	return if number >= -2 ^ 63 and number < top then number else -2 ^ 63
end

local function arePlain(...: any): boolean
	for index = 1, select("#", ...) do
		local value = select(index, ...)
		-- A string may stand for a number.
		local size = math.abs(tonumber(value) or if type(value) == "string" then 0 else math.huge)
		if size >= 2 ^ 31 or size ~= size then
			return false
		end
	end
	return true
end

-- `letters` turns a template into one letter for each value that it takes.
local function wrap(write: any, letters: (template: string) -> string): (template: any, ...any) -> string
	return function(template: any, ...: any): string
		if type(template) ~= "string" or arePlain(...) then
			return write(template, ...)
		end
		local values, taken = table.pack(...), letters(template)
		for index = 1, math.min(values.n, #taken) do
			values[index] = tame(values[index], string.sub(taken, index, index))
		end
		return write(template, table.unpack(values, 1, values.n))
	end
end

local function formatLetters(template: string): string
	local letters = {}
	for letter in string.gmatch(template, "%%[-+ #%d.]*(.)") do
		table.insert(letters, if letter == "%" then "" else letter :: string)
	end
	return table.concat(letters)
end

local function packLetters(template: string): string
	local letters = string.gsub(string.gsub(template, "X.", ""), "[^bBhHlLjJTiIfdncsz]", "")
	return (string.gsub(letters, "[dc]", { d = "f", c = "s" }))
end

-- Every float from 2^31 up lies on the same point of the lattice as 0.
local function onLattice(value: any): any
	local size = math.abs(tonumber(value) or 0)
	return if size >= 2 ^ 31 - 64 and size < 2 ^ 127 then 0 else value
end

return {
	tostring = name,
	format = wrap(format, formatLetters),
	pack = wrap(pack, packLetters),
	noise = function(x: any, y: any, z: any): number
		return noise(onLattice(x), onLattice(y), onLattice(z))
	end,
}
