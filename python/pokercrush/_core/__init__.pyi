from . import cards as cards
from . import crush as crush
from . import files as files
from . import odds as odds
from . import poker as poker
from . import sim as sim

VERSION: str
MAX_TEXT: int
