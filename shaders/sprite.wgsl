// One instance is one sprite, drawn as a four-vertex strip.

struct View {
    // The columns of the matrix that takes a world offset from `center` to clip space.
    axes: vec4f,
    center: vec2f,
    clip_center: vec2f,
    pixels_per_unit: f32,
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;
@group(1) @binding(0) var<uniform> view: View;

override HAS_CRISP: bool;

const RECORDS_PER_ROW = 1024u;
// Keeps a size that is a power of two on one level, however its scale was rounded.
const LEVEL_BIAS = 1.005;
// Below this many pixels (11 across) a second triangle costs more than the pixels that it would save.
const TRIANGLE_PIXELS = 128.0;
// A thinner stroke would fall between pixels, so it is drawn this many across, and fainter.
const THINNEST_STROKE = 5.0;
const RADIANS_PER_STEP = 6.283185307 / 65536.0;
const ROOT_3 = 1.732050808;

struct Sprite {
    @location(0) position: vec2f,
    @location(1) size: vec2f,
    @location(2) color: vec4f,
    @location(3) rotation_and_image: vec2u,
    @location(4) effects: u32,
}

struct Varyings {
    @builtin(position) clip: vec4f,
    // The atlas coordinates, with x negated for a crisp image; the opacity less the flash, negated for a plain
    // image; and the flash. Every varying slows small sprites down, so these share one. Without `centroid`, a
    // multisampled edge would read a neighbour in the atlas.
    @location(0) @interpolate(perspective, centroid) point: vec4f,
    // The tint times that opacity, and how much of the background a full texel hides.
    @location(1) @interpolate(flat, either) color: vec4f,
}

struct Level {
    corner: vec2f,
    size: vec2f,
    is_tintable: bool,
    is_crisp: bool,
    is_round: bool,
    is_stroke: bool,
}

// The four 16-bit numbers in a texel and the next.
fn numbers(at: vec2u) -> vec4u {
    let first = textureLoad(atlas, at, 0);
    let second = textureLoad(atlas, at + vec2u(1u, 0u), 0);
    return vec4u(vec4f(first.xz, second.xz) * 255.0 + 0.5) | (vec4u(vec4f(first.yw, second.yw) * 255.0 + 0.5) << vec4u(8u));
}

// The mip level for an image that is `pixels` wide and high on screen; atlas/table.rs has the layout.
fn level_of(image: u32, pixels: vec2f) -> Level {
    let record = numbers(vec2u(image % RECORDS_PER_ROW * 2u, 1u + image / RECORDS_PER_ROW));
    let shrink = max(vec2f(record.zw) / (max(pixels, vec2f(1.0)) * LEVEL_BIAS), vec2f(1.0));
    let halvings = (bitcast<vec2u>(shrink) >> vec2u(23u)) - 127u;
    let entry = numbers(record.xy + halvings * vec2u(2u, 1u));
    let place = vec4f(entry & vec4u(0x7FFFu));
    let flags = entry > vec4u(0x7FFFu);
    return Level(place.xy, place.zw, flags.x, flags.y, flags.z, flags.w);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Varyings {
    let pixels = abs(sprite.size) * view.pixels_per_unit;
    let level = level_of(sprite.rotation_and_image.y, pixels);
    let square = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    // The triangle encloses the unit circle. Its last two vertices coincide.
    let triangle = select(vec2f(square.x * ROOT_3, -1.0), vec2f(0.0, 2.0), index > 1u);
    let corner = select(square, triangle, level.is_round & (pixels.x * pixels.y < TRIANGLE_PIXELS));
    let thinness = select(1.0, clamp(pixels.y / THINNEST_STROKE, 1e-4, 1.0), level.is_stroke);

    // Sine and cosine are only accurate between -pi and pi.
    let angle = f32(bitcast<i32>(sprite.rotation_and_image.x << 16u) >> 16u) * RADIANS_PER_STEP;
    let along = vec2f(cos(angle), sin(angle));
    let pivot = vec2f(bitcast<vec2i>(vec2u(sprite.effects << 9u, sprite.effects)) >> vec2u(23u)) / 256.0;
    let local = (corner * vec2f(0.5, 0.5 / thinness) - pivot) * sprite.size;
    // The camera is subtracted first, or a far position would swallow the corner's low bits.
    let world = (sprite.position - view.center) + (local.x * along + local.y * vec2f(-along.y, along.x));
    let clip = view.clip_center + world.x * view.axes.xy + world.y * view.axes.zw;

    // The nudge settles which of two crisp texels a pixel on their border shows.
    let texel = level.corner + (corner * 0.5 + 0.5) * level.size + select(0.0, 1.0 / 256.0, level.is_crisp);
    let point = texel / vec2f(textureDimensions(atlas));
    let opacity = sprite.color.a * thinness;
    let flash = opacity * f32((sprite.effects >> 8u) & 0x3Fu) / 63.0;
    let own = opacity - flash;
    return Varyings(
        vec4f(clip, 0.0, 1.0),
        vec4f(select(point.x, -point.x, level.is_crisp), point.y, select(-own, own, level.is_tintable), flash),
        vec4f(sprite.color.rgb * own, (1.0 - f32(sprite.effects & 0xFFu) / 255.0) * opacity),
    );
}

fn texel_at(in: Varyings) -> vec4f {
    let size = vec2f(textureDimensions(atlas));
    let snapped = (floor(abs(in.point.xy) * size) + 0.5) * (1.0 / size);
    return textureSample(atlas, atlas_sampler, select(in.point.xy, snapped, HAS_CRISP & (in.point.x < 0.0)));
}

// The premultiplied, sRGB-encoded colour of a texel.
fn shade(in: Varyings, texel: vec4f) -> vec4f {
    let own = select(texel.rgb * in.color.rgb, texel.r * in.color.rgb + texel.g * in.point.z, in.point.z > 0.0);
    return vec4f(own + texel.a * in.point.w, texel.a * in.color.a);
}

@fragment
fn fragment_encoded(in: Varyings) -> @location(0) vec4f {
    let texel = texel_at(in);
    if texel.a == 0.0 {
        discard;
    }
    return shade(in, texel);
}

// For sRGB and float targets, which blend in linear light.
@fragment
fn fragment_linear(in: Varyings) -> @location(0) vec4f {
    let texel = texel_at(in);
    let coverage = texel.a * (abs(in.point.z) + in.point.w);
    if coverage == 0.0 {
        discard;
    }
    let color = shade(in, texel);
    let encoded = min(color.rgb / coverage, vec3f(1.0));
    let light = select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded <= vec3f(0.04045));
    return vec4f(light * coverage, color.a);
}
