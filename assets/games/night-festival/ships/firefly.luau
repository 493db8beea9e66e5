--!strict
-- Covers the field: its darts fan out, and its sparks find their own way.
local guns: { GunOptions } = {}

local function darts(from: number, x: number, tilt: number, damage: number)
	for _, side in { -1, 1 } do
		local gun: GunOptions =
			{ from = from, x = x * side, y = -6, tilt = tilt * side, focusTilt = 0, shape = "dart", damage = damage }
		table.insert(guns, gun)
	end
end

local function sparks(from: number, x: number, y: number)
	for _, side in { -1, 1 } do
		local gun: GunOptions = {
			from = from,
			x = x * side,
			y = y,
			tilt = 1.5 * x * side,
			focusX = 0.6 * x * side,
			focusY = 1.5 * y - 32,
			focusTilt = 0.4 * x * side,
			shape = "spark",
			homing = 6,
			speed = 9,
			every = 2,
			damage = 0.55,
		}
		table.insert(guns, gun)
	end
end

darts(1, 6, 0, 1.2)
sparks(1, 24, 6)
darts(2, 11, 9, 0.4)
sparks(3, 38, 16)
darts(4, 16, 18, 0.3)

ship {
	name = "Firefly",
	summary = "A wide shot with homing sparks. Its bomb is a wave that erases bullets and cuts lasers.",
	hull = "firefly",
	bomb = "wave",
	guns = guns,
}
