--!strict
-- A knotted tube of 10,000 bullets turns in three dimensions. The script works out each place, in every frame.
setup { title = "Turning Solid" }

local ALONG, AROUND = 500, 20
local points: { { number } } = {}
for step = 1, ALONG do
	local t = step * 360 / ALONG
	for side = 1, AROUND do
		local u = side * 360 / AROUND + t * 4
		local out = 82 + 36 * cos(3 * t) + 15 * cos(u)
		table.insert(points, { out * cos(2 * t), out * sin(2 * t), 46 * sin(3 * t) + 15 * sin(u), t })
	end
end

local solid = fire { ring(#points), speed = 0, shape = "glow", size = 4, margin = 200 }
local xs, ys, opacities, colors = {}, {}, {}, {}
for index, point in points do
	colors[index] = hsv(point[4])
end
solid:arrange { color = colors }

every(1, function(round: number)
	local sinA, cosA, sinB, cosB = sin(round * 0.7), cos(round * 0.7), sin(round * 0.43), cos(round * 0.43)
	for index, point in points do
		local x, z = point[1] * cosA + point[3] * sinA, point[3] * cosA - point[1] * sinA
		local y, depth = point[2] * cosB - z * sinB, point[2] * sinB + z * cosB
		local near = 420 / (420 + depth)
		xs[index], ys[index], opacities[index] = 192 + x * near, 170 + y * near, 0.45 - depth / 400
	end
	solid:arrange { x = xs, y = ys, opacity = opacities }
end)
every(60, function()
	fire { ring(ranked(9, 27)), y = 170, aim = true, speed = 1.6, color = "white" }
end)
