#include "image/decoders.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

// Encoders write about ten. Each costs a pass over the whole image, however short it is.
constexpr int MOST_SCANS = 200;

typedef struct reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    qv_error *error;
} reader;

static void on_error(j_common_ptr common) {
    reader *self = common->client_data;
    char message[JMSG_LENGTH_MAX];
    common->err->format_message(common, message);
    qv_fail(self->error, "cannot be read as a JPEG: %s",
            common->err->msg_code == JWRN_JPEG_EOF ? "it is cut off" : message);
    longjmp(self->escape, 1);
}

// After most warnings the library makes up the rest of the picture.
static void on_message(j_common_ptr common, int level) {
    int code = common->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_NOT_SEQUENTIAL) {
        on_error(common);
    }
}

static void on_progress(j_common_ptr common) {
    reader *self = common->client_data;
    if (self->jpeg.input_scan_number > MOST_SCANS) {
        qv_fail(self->error, "has more than the limit of %d JPEG scans", MOST_SCANS);
        longjmp(self->escape, 1);
    }
}

// In place. Adobe's files store each ink inverted.
static void inks_to_colors(qv_decoded *decoded, bool inverted) {
    size_t count = (size_t)decoded->pixels.width * decoded->pixels.height;
    unsigned flip = inverted ? 0 : 255;
    for (uint8_t *pixel = decoded->memory; count > 0; count--, pixel += 4) {
        for (int i = 0; i < 3; i++) {
            pixel[i] = (uint8_t)(((pixel[i] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
        }
        pixel[3] = 255;
    }
}

// A number in the TIFF block of an Exif marker; 0 past its end.
static size_t exif_number(jpeg_saved_marker_ptr marker, size_t at, size_t size) {
    const size_t start = 6;
    size_t length = marker->data_length - start;
    size_t value = 0;
    for (size_t i = 0; at < length && size <= length - at && i < size; i++) {
        value =
            value << 8 | marker->data[start + at + (marker->data[start] == 'M' ? i : size - 1 - i)];
    }
    return value;
}

// How the camera was held: 1 for upright, up to 8.
static size_t exif_orientation(jpeg_saved_marker_ptr marker) {
    for (; marker; marker = marker->next) {
        if (marker->data_length < 14 || memcmp(marker->data, "Exif\0", 6) != 0) {
            continue;
        }
        size_t table = exif_number(marker, 4, 4);
        for (size_t i = 0; i < exif_number(marker, table, 2); i++) {
            if (exif_number(marker, table + 2 + 12 * i, 2) == 0x112) {
                return exif_number(marker, table + 10 + 12 * i, 2);
            }
        }
    }
    return 1;
}

static bool read_picture(reader *self, qv_decoded *decoded) {
    j_decompress_ptr jpeg = &self->jpeg;
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    bool inks = jpeg->num_components == 4;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_RGB;
    if (!qv_decoded_allocate(decoded, jpeg->image_width, jpeg->image_height,
                             inks ? QV_FORMAT_RGBA32 : QV_FORMAT_RGB24, self->error)) {
        return false;
    }
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = decoded->memory + (size_t)jpeg->output_scanline * decoded->pixels.pitch;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (inks) {
        inks_to_colors(decoded, jpeg->saw_Adobe_marker);
    }
    size_t held = exif_orientation(jpeg->marker_list);
    return held < 2 || held > 8 ||
           qv_decoded_turn(decoded, held >= 5, held % 4 >= 2, held % 4 == 3 || held % 4 == 0,
                           self->error);
}

static bool read_guarded(reader *self, const uint8_t *data, size_t size, qv_decoded *decoded) {
    if (setjmp(self->escape)) {
        return false;
    }
    jpeg_create_decompress(&self->jpeg);
    self->jpeg.progress = &self->progress;
    jpeg_mem_src(&self->jpeg, data, (unsigned long)size);
    return read_picture(self, decoded);
}

bool qv_decode_jpeg(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error) {
    reader self = {.progress.progress_monitor = on_progress, .error = error};
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.jpeg.client_data = &self;
    self.errors.error_exit = on_error;
    self.errors.emit_message = on_message;
    bool ok = read_guarded(&self, data, size, decoded);
    jpeg_destroy_decompress(&self.jpeg);
    return ok;
}
