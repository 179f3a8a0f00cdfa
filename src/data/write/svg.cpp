#include "data/write/svg.hpp"

#include "text/numbers.hpp"

namespace data {

std::string SvgWriter::number(double length) { return text::exact(text::round_to_decimals(length, 2)); }

void SvgWriter::open(std::string_view tag, Attributes attributes) {
  contents_.append("<").append(tag);
  for (const Attribute& attribute : attributes) {
    contents_.append(" ").append(attribute.name).append("=\"");
    append_escaped(attribute.value);
    contents_ += '"';
  }
  contents_ += '>';
}

void SvgWriter::close(std::string_view tag) { contents_.append("</").append(tag).append(">\n"); }

void SvgWriter::element(std::string_view tag, Attributes attributes, std::string_view words) {
  open(tag, attributes);
  append_escaped(words);
  close(tag);
}

void SvgWriter::append_escaped(std::string_view words) {
  for (const char letter : words) {
    if (std::string_view("<>&\"").contains(letter)) {
      contents_ += "&#" + std::to_string(letter) + ';';
    } else {
      // XML has no way to write control characters.
      contents_ += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
}

}  // namespace data
