// The market is lit in blues, so that its red and gold bullets stand out.
const LAMP = vec3f(0.42, 0.62, 0.9);

// One side of the street: `along` counts stalls, and `drop` is 0 at eye level and 1.3 on the ground.
fn stalls(along: f32, drop: f32, blur: f32) -> vec4f {
    let chance = hash(vec2f(floor(along), 5.0));
    let across = fract(along);
    let middle = abs(across - 0.5);
    let open = inside(middle - 0.43, blur);
    let dye = select(select(vec3f(0.06, 0.04, 0.15), vec3f(0.02, 0.06, 0.16), chance.x > 0.45), vec3f(0.02, 0.09, 0.1), chance.x > 0.8);
    let lamplight = LAMP * (0.05 + 0.17 * saturate(1.0 - drop * 1.5) * saturate(1.0 - middle * middle * 3.5)) * (0.6 + 0.4 * chance.y);
    // A stallholder, against the light.
    let body = vec2f((across - 0.3 - 0.4 * chance.y) * 1.9, drop);
    let keeper = min(length(body - vec2f(0.0, 0.2)) - 0.085, length((body - vec2f(0.0, 0.62)) * vec2f(1.0, 0.55)) - 0.19);
    let wood = vec3f(0.014, 0.02, 0.042);
    var colour = mix(wood, lamplight * (1.0 - 0.8 * inside(keeper, blur * 3.0)), open);
    let skirt = dye * 0.45 * open * (0.75 + 0.25 * wave(across * 5.0)) + wood * 0.6;
    colour = mix(colour, skirt, inside(0.62 - drop, blur));
    let stripe = saturate(0.5 + wave(across * 5.0) * 0.06 / blur);
    let awning = mix(dye, vec3f(0.11, 0.13, 0.18), stripe) * saturate(drop + 1.15) * inside(middle - 0.47, blur);
    colour = mix(colour, awning, inside(drop + 0.16 - 0.06 * abs(wave(across * 5.0)), blur));
    colour = mix(colour, wood * (0.8 + 0.25 * wave(drop * 9.0)), inside(drop + 0.62, blur));
    return vec4f(colour, inside(-1.25 - 0.3 * chance.y + middle * 0.9 - drop, blur));
}

// A street of stalls under strings of lanterns, flown down at head height.
fn backdrop(p: vec2f) -> vec3f {
    let pixel = scene.pixel;
    let q = p - vec2f(0.0, 0.46);
    let walked = scene.time * 0.4;
    let far_light = vec3f(0.05, 0.1, 0.15) / (1.0 + dot(q, q) * 60.0) + vec3f(0.016, 0.026, 0.055);

    var colour = mix(vec3f(0.012, 0.014, 0.05), far_light, saturate(p.y * 2.2));
    colour += vec3f(0.2, 0.18, 0.24) * stars(p, pixel) * saturate(1.0 - p.y * 2.5);
    colour += 0.45 * firework(p * vec2f(1.5, 1.5) + vec2f(0.2, 0.1), scene.time * 0.15 + 0.3, 1.0);
    colour = mix(colour, vec3f(0.015, 0.022, 0.055), torii(q * 0.8, vec2f(0.0, 0.035), pixel));

    let wall = 1.0 / max(abs(q.x), 0.002);
    let ground = 1.3 / max(q.y, 0.002);
    let depth = min(wall, ground);
    let haze = saturate(depth / 26.0);
    if ground < wall {
        let slab = vec2f(q.x * ground * 2.5, (ground * 0.55 + walked) * 4.0);
        let laid = vec2f(slab.x + 0.5 * floor(slab.y), slab.y);
        let joint = saturate((0.5 - max(abs(fract(laid.x) - 0.5), abs(fract(laid.y) - 0.5))) * 14.0);
        let spill = q.x * q.x * ground * ground * (0.6 - 0.4 * wave(ground * 0.55 + walked + 0.75));
        let stone = (vec3f(0.022, 0.03, 0.058) + LAMP * 0.06 * spill) * (0.6 + 0.25 * joint + 0.15 * hash(floor(laid)).x);
        colour = mix(colour, mix(stone, far_light, haze), saturate((34.0 - depth) * 0.2));
    } else {
        let side = stalls(wall * 0.55 + walked + step(0.0, q.x) * 37.0, q.y * wall, pixel * wall * (1.0 + wall * 0.3));
        colour = mix(colour, mix(side.rgb, far_light, haze), side.a * saturate((20.0 - depth) * 0.25));
    }
    if q.y < 0.0 {
        for (var row = 0.0; row < 5.0; row += 1.0) {
            let distance = (row + 2.0 - fract(walked)) / 0.55;
            let hung = q * distance + vec2f(0.0, 1.05);
            let nearest = (floor(hung.x * 2.5) + 0.5) / 2.5;
            let lamp = (hung - vec2f(nearest, 0.11 - 0.3 * nearest * nearest)) / vec2f(0.07, 0.095);
            let paper = saturate((1.0 - dot(lamp, lamp)) * 2.0) * (0.85 + 0.15 * wave(lamp.y * 2.5));
            let cord = saturate(1.0 - abs(hung.y + 0.3 * hung.x * hung.x) / (pixel * distance * 1.5));
            let seen = saturate(5.45 - distance * 0.5) * saturate(distance - 1.8) * saturate((1.0 - abs(hung.x)) * 20.0);
            let glow = saturate(1.0 - dot(lamp, lamp) / 7.0);
            colour += seen * (LAMP * 0.11 * (paper + 0.3 * glow * glow) + 0.03 * cord);
        }
    }
    return exposed(colour * 1.3);
}
