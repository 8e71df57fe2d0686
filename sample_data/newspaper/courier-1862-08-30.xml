<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-08-30"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Markets.</head>
<p>At the hospital, Col. William M. Radley, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>At half-past 3 o'clock on Saturday, a warehouse belonging to Dr. William B. Thornham was carried off by the freshet.</p>
<p>The market for coal is very unsettled, with salcs of five tons at $two. In this city, Mrs. Ann B. Ockmore, aged 19 years, was thrown from a wagon and much hurt. Dr. John T. Dunbridge was brought before the Mayor on the 12th ult., charged with stealing whiskey, and fined $twenty.</p>
<p>In this city, Mr. Thomas Bradford, aged 58 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Killed, in camp near Mount Caldham, on Monday morning, Samuel J. Garton, of the 11th Regiment.</p>
<p>The friends of the family are invited to attend, at Hatherville, without further notice.</p>
</div>
</div>
<div type="article"><head>From Port Thornley.</head>
<p>On Friday evening last, a barn belonging to Dr. Lemuel C. Hatherwick was destroyed by flre.</p>
<p>The committee yesterday postponed the purchase of a burying ground. The steamer Martha, Capt. Marton, arrived on Monday cvening last from Bradville with leather and cotton. The loss is put at 50 hundred dollars, and there was no insurance. Much feeling was shown on both sides. The packet Eliza, Capt. Marfield, arrived on the 3d ult. from Redville with butter and coal.</p>
<p>The Board of Trade at 9 o'clock on Tuesday reported upon the purchase of a burying ground. The market for sugar is dull, with sales of five sacks at $five.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At the residence of Dr. Reuben H. Garworth, on the 1st inst., Mrs. Rebecca Marfield, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>The packet Ann, Capt. Fairford, arrived at 3 o'clock on Friday from Mount Fairley with tobacco and corn. On Ashwick street, a dwelling belonging to Miss Adelia Fairley was destroyed by fire.</p>
<p>An inquest was held on Saturday, the 3d iust. on the body of a man who died of typhoid fever on Market street. Miss Ellen Ashmore was brought before the Mayor on the night of the 9th, charged with passing bad notes, and fined $four. Mrs. Harriet Caldford was brought before the Mayor on the 19th inst., charged with passing bad notes, and held to bail.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On the 23d inst., at Radden county, a dwelliug belonging to Mrs. Sarah M. Ashstead was struck by lightning. Lieut. Peter E. Langwell was brought before the Mayor on the 3d inst., charged with stealing coffee, and held to bail. Capt. Joseph Norley, who died on Thursday morning, is said to have left 18 thousand dollars to the Union Chapel. An inquest was held on the 9th inst. on the body of a man who died of typhoid fever at Norford county. The Agricultural Society on the 3d inst. referred the tax on coal. The Council on the 11th ult. took up the tax on coal. A letter from Fairburg says that the roads are impassable, and that flour is not to be had.</p>
<p>On Monday evening last, a stable belonging to Col. Amos J. Walwell was broken open. The committee on the 3d inst. reported upon the tax on flour.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring. The Council yesterday took up a petition from Lieut. John C. Caldley. An inquest was held on the 1st inst. on the body of a man who died of scarlet fever in this city. The stcamer Sarah, Capt. Dunbridge, arrived yesterday from Millville with flour and soap.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>A letter from Caldby Mills says that the consumptiou is raging, and that candlcs is not to be had. The loss is put at twelve hundred dollars, and there was uo insurance.</p>
<p>The market for coal is unchanged, with sales of two barrels at $two. A letter from Elsburg says that the consumption is raging, and that bacon is not to be had.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Dr. Josiah A. Caldworth, who died on the night of the 3d, is said to have left ten thousand dollars to the Union Chapel.</p>
<p>The loss is put at forty hundred dollars, and there was no insurance. Lieut. Edward R. Marwick, who died on the 30th inst., is said to have left two thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Dr. William T. Millton was brought before the Mayor on the 1st inst., charged with stealing nails, and discharged. A lettcr from Garburg says that the roads are impassable, and that salt is not to be had.</p>
<p>The Fire Brigade on the 4th inst. took up the state of Market street.</p>
<p>Miss Martha Marham was brought before the Mayor on the 8th ult., charged with stealing nails, and fined $ten. A letter from Mount Fairworth says that the apoplexy is raging, and that butter is not to be had.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>The market for bacon is rather better, with sales of forty hogsheads at $twenty. The report wants confirmation.</p>
<p>We shall give the particulars to-morrow.</p>
<p>A letter from Marville says that the roads are impassable, and that soap is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Thursday, the 2d inst., Lieut. Samuel B. Ashwick, aged 47 years, was thrown from a wagon and much hurt. A letter from Mount Caldmore says that the rlver is rising, and that tobacco is not to be had. Judge James A. Tuckfield on Saturday morning debatcd a plan for lighting the wharves. Mrs. Cornelia J. Kenford was brought before the Mayor ou Friday morning, charged with stealing sugar, and sent on for trial.</p>
<p>The schooner Susan, Capt. Bradley, arrived on Tuesday, the 8th inst. from Port Pemfield with tobacco and molasses.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Yesterday, will be sold at auction the mill of the late Col. John T. Norstead. Terms cash.</p>
</div>
<div type="advert"><p>Elsmore's Balsam cures typhoid fever and consumption. Miss Sarah Elsfield, aged 58, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>We shall give the particulars to-morrow. On Monday evening last, Mrs. Harriet B. Halcroft, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>On Tuesday morning, a warehouse belonging to Mrs. Adelia Hatherwell was destroyed by fire. On the 6th inst., a mill belonging to Dr. Isaac C. Stanford was destroyed by fire.</p>
<p>Col. Nathan T. Dunford was brought before the Mayor on Thursday morning, charged with an assault on Mrs. Frances J. Cranbridge, and held to bail. The Legislature on Thursday morning laid on the table the tax on salt.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 24 years. Inquire on board the steamer Mary.</p>
</div>
<div type="advert"><p>The mcmbers of Hathermore Lodge are invited to attend at the Bradwortb street Church at 4 o'clock.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held on the 26th inst. on the body of a man who died of consumption in this city.</p>
<p>We shall give the particulars to-morrow. The grand jury on Wednesday morning agreed to the claim of the widow of Mr. George R. Caldley.</p>
<p>The brig Martha, Capt. Dunden, arrived on the 3d inst. from Blackburg with bacon and tobacco. The market for coal is dull, with sales of 64 hogsheads at $50.</p>
<p>Dr. Daniel H. Elsby, who died on the 3d inst., is said to have left 7 thousand dollars to the Union Chapel. A letter from Blackburg says that the river is rising, and that coal is not to be had.</p>
<p>The brig Elizabeth, Capt. Hatherfield, arrived on the night of the 1st from Garfield county with coal and flour.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 30 years. Inquire in camp near Fairwell Mills.</p>
</div>
<div type="advert"><p>For sale, six tons of prime nails, just received. Apply to Richard C. Hatherley, Canal row.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for tobacco is rather better, with sales of 35 sacks at $two. The brig Rebecca, Capt. Yardby, arrived yesterday from Mount Yardford with whiskey and wool. An inquest was held on the 8th inst. on the body of a man who died of pneumonia at the residence of Isaac H. Elsfield. The report wants confirmation.</p>
<p>Capt. Charles A. Langford was brought before the Mayor on Friday, the 1st inst., charged with passing bad notes, and sent on for trial. We shall give the particulars to-morrow. Yesterday, a dwelling belonging to Col. John Marley was struck by lightning. The Mayor on Sunday evening last laid on the table a petition from Charles E. Cranford.</p>
</div>
<div type="advert"><p>For sale, 7 barrels of prime tobacco, just received. Apply to John Norden, Canal row.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>We shall give the particulars to-morrow. The Board of Trade on Tuesday morning postponed the tax on cotton. The committee at 9 o'clock on Wednesday reported upon the bill for a bridge at Mount Bradham.</p>
<p>At Fairville, on the 9th inst., a dwelling belonging to George M. Halby was destroyed by fire. The Canal Company yesterday debated the bill for a bridge at Mount Elscroft. An inquest was held on Tuesday morning on the body of a man who died of consumption in this city. The market for soap is rather better, with sales of three hogsheads at $100.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>The Weather.</head>
<p>We shall give the particulars to-morrow. On the 4th inst., a barn belonging to Dr. William B. Woodley was struck by lightnlng.</p>
<p>The Agricultural Society on the night of the 12th referred the tax on iron. On Canal row, at half-past 3 o'clock on Wednesday, a barn belonging to Dr. James T. Dunmore was destroyed by fire. The attendance was small, owing to the weather. Col. Amos B. Ashfield, who died on Saturday morning, ls said to have left forty thousand dollars to the Union Chapel.</p>
<p>The market for coal is unchanged, with sales of 15 tons at $five.</p>
</div>
<div type="advert"><p>For sale, ten barrels of prime butter, just received. Apply to Capt. Amos Ashwick, Market street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Thornburg says that the river is rising, and that salt is not to be had. Mr. Amos Ashton, who died on Friday evening last, is said to have left six thousand dollars to St. Joseph's Church.</p>
<p>The attendance was small, owing to the weather.</p>
<p>An inquest was held on Wednesday, the 11th inst. on the body of a man who died of apoplexy near Dunville. The market for sugar is dull, with sales of 35 hogsheads at $five.</p>
</div>
<div type="advert"><p>Pemcroft's Balsam cures consumption and the croup. Capt. Reuben Ashton, aged 30, was given up to die.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Louisa Garmore, deceased, will present tbem.</p>
</div>
<div type="advert"><p>The members of Caldton Lodge are invited to attend at St. Samuel's Church at 10 o'clock.</p>
</div>
<div type="advert"><p>Strayed from Dr. Richard A. Caldford, at the hospital, on Monday morning, a grey horse, lame in the off fore foot. A liberal reward will be paid by Mrs. Mary A. Elswell, Water street.</p>
</div>
</body></text>
</TEI>
