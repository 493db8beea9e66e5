--!strict
-- Every built-in bullet shape, at its usual size.
setup { title = "Shapes" }

local ROWS: { { string } } = {
	{ "orb", "pellet", "ring", "bubble" },
	{ "rice", "kunai", "crystal", "arrow" },
	{ "knife", "star", "petal", "butterfly" },
	{ "heart", "talisman", "flame", "glow" },
}

for row, shapes in ROWS do
	for column, shape in shapes do
		local color = hsv((row * 4 + column - 5) * 22.5)
		fire {
			x = 32 + column * 64,
			y = 16 + row * 64,
			angle = -90,
			speed = 0,
			shape = shape,
			color = color,
			motion = motion:turn(2),
		}
	end
end
