"""Writers of minimal PDF, EPUB and tar files."""

import io
import tarfile

from support.documents import encode_zip

_ENCRYPTION = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<33> <33>]"


def encode_pdf(pages, is_encrypted=False):
    """Each page is a list of ASCII lines. PDFium rebuilds the missing cross-reference table."""
    page_references = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{page_references}] /MediaBox [0 0 612 792] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for lines in pages:
        content = "BT /F 10 Tf 12 TL 50 750 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        resources = "/Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {resources} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    encryption = _ENCRYPTION if is_encrypted else ""
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {encryption} >>\n%%EOF\n".encode()


def encode_epub(bodies, extra_parts=None):
    """The spine has a table of contents and then `bodies`, whose file names sort in the opposite order."""
    numbers = range(len(bodies), 0, -1)
    items = "".join(f'<item id="p{number}" href="text/page%20{number}.xhtml"/>' for number in numbers)
    references = "".join(f'<itemref idref="p{number}"/>' for number in numbers)
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>',
        "book/a.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest>'
        f'<item id="toc" href="toc.xhtml" properties="nav"/>{items}</manifest>'
        f'<spine><itemref idref="toc"/>{references}</spine></package>',
        "book/toc.xhtml": "<html><body>Contents</body></html>",
    }
    for number, body in zip(numbers, bodies, strict=True):
        page = f'<?xml version="1.0"?><html><head><title/></head><body>{body}</body></html>'
        parts[f"book/text/page {number}.xhtml"] = page
    return encode_zip(parts | (extra_parts or {}))


def encode_tar(contents, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in contents.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()
