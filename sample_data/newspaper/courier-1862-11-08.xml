<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-11-08"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Caldville.</head>
<p>The committee on the night of the 19th reported upon the purchase of a burying ground. The market for sugar is very unsettled, with sales of twelve bushels at $four. At the residence of Col. Samuel E. Halwick, on Friday evening last, Judge Thomas W. Marden, aged 74 years, was thrown from a wagon and much hurt. The Council on the 8th inst. asked for time to consider the accouuts of the alms-house. The Council on the night of the 8th reported upon the bill for a bridge at Radville. Capt. Daniel A. Dunby on Thursday morning laid on the table thc claim of the widow of Major Elias Ashfield. The committee on Wednesday evening last rcjectcd the bill for a bridge at Ashville.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Lieut. Henry H. Whitwell on Monday evening last reported upon the accounts of the alms-house.</p>
<p>At the residence of George Halby, on Tuesday, the 6th inst., Samuel M. Fairfield, aged 19 years, was thrown from a wagon and much hurt. Lieut. Henry A. Caldwell, who died on the 17th inst., is said to have left ten thousand dollars to St. Samuel's Church. Much feeling was shown on both sides.</p>
<p>The brig Susan, Capt. Bradby, arrived on the 28th inst. from Port Tuckfield with lumber and soap. The market for iron is dull, with sales of two barrels at $15.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 69 years. Inquire at Port Bradden.</p>
</div>
<div type="advert"><p>At Port Kenwick, will be sold at auction the stable of the late Major John C. Stauley. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On board the steamer Margaret, a mill belonging to Miss Emily Walworth was carried off by the freshet. An inquest was held yesterday on the body of a man who died of apoplexy on Canal row. On the 9th ult., a warehouse belonging to Mrs. Frances Ashwell was carried off by the freshet. An inquest was held on Thursday, the 23d inst. on the body of a man who died of consumption in this city. The Legislature on Friday morning rejected the bill for a bridge at Elsburg.</p>
<p>The schooner Ann, Capt. Woodford, arrived on the 9th inst. from Fairbridge Mills with sugar and whiskey.</p>
<p>An inquest was held on the 8th inst. on the body of a man who died of pneumonia on board the steamer Ellen. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The grand jury on Tuesday, the 8th inst. called attention to a plan for lighting the wharves. A letter from Stanworth county says that the crops have failed, and that sugar is not to be had.</p>
<p>On Saturday morning, a carpenter's shop belonging to Miss Elizabeth Marstead was carried off by the freshet.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>All persons having clalms agaiust the estate of Major Amos Hatherley, deceased, will present them.</p>
</div>
<div type="advert"><p>Whitworth's Balsam cures the croup and dropsy. Mrs. Lydia A. Stanford, aged 38, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for cotton is firm, with sales of ten sacks at $24. A letter from Bradford Mills says that the river is rising, and that flour is not to be had. The committee on the 2d inst. took up the bill for a bridge at Blackville. The Council on the 14th ult. agreed to the tax on flour. The attendance was small, owing to the weather. On the 6th inst., on board the steamer Louisa, a carpenter's sbop belonging to Lieut. James A. Dunton was struck by lightning.</p>
</div>
<div type="article"><head>From Ashburg.</head>
<p>The committee yesterday referred a petition from Major Reuben H. Walford.</p>
<p>The grand jury on Tuesday evening last referred the bill for a bridgc at Blackville. Miss Hannah Dunby was brought before the Mayor on Wednesday morning, charged with stealing soap, and sent on for trial. Judge Thomas A. Hatherley on the night of the 6th laid on the table the claim of the widow of Dr. John B. Ashden.</p>
<p>The Fire Brigade on the 23d inst. debated the tax on corn. Mrs. Eliza A. Garford was brought before the Mayor on Saturday evening last, charged with passing bad notes, and sent on for trial. The market for leather is very unsettled, with sales of two hogsheads at $250. A letter from Bradville says that the river is rising, and that flour is not to be had.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Ann Ashworth, deceased, will present them.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mr. Thomas B. Bradford was brought before the Mayor on the 2d inst., charged with stealing salt, and discharged.</p>
<p>The market for sugar is dull, with sales of three barrels at $two.</p>
<p>It is thought that nothing further will be done before the spring. Capt. Nathan H. Halden was brought before the Mayor on thc night of the 12th, charged with stealing leather, and sent on for trial. The attendance was small, owing to the weather. A letter from Ashwell Mills says that the roads are impassable, and that coffee is not to be had. A letter from Halville says that the crops have failed, and that molasses is not to be had.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Wanted, a steady nurse, aged about 45 years. Inquire near Bradton Mills.</p>
</div>
<div type="advert"><p>At the residence of Lieut. Daniel A. Ashford, will be sold at auction the warehouse of the late Charles C. Tuckley. Terms cash.</p>
</div>
<div type="advert"><p>Halley's Balsam cures dropsy and typhoid fever. Col. Elias Bradwell, agcd 66, was given up to die.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on Tuesday, the 11th inst. on the body of a man who died of dropsy in this city.</p>
<p>The schooner Elizabeth, Capt. Cranford, arrlved at 10 o'clock on Wednesday from Radville with oats and tobacco. Nothing of the kind has been seen here for forty years.</p>
<p>The Mayor yesterday took up a plan for lighting the wharves. A letter from Dunworth Mills says that the roads are impassable, and that flour is not to be had. On board the steamer Ellen, on the 1st inst., a stable belonging to Mrs. Margaret S. Radmore was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring. On the 2d inst., a mill belonging to Lieut. Charles R. Bradwick was broken open. The Legislature on Monday evening last debated a petition from Judge Amos M. Kenworth. The schooner Ann, Capt. Langstead, arrived on Saturday, the 3d inst. from Ashville with corn and flour. The Legislature yesterday called attention to a plan for lighting the wharves. Mrs. Adelia B. Fairbridge was brought before the Mayor on Friday morning, charged with passing bad notes, and fined $two.</p>
<p>The loss is put at ten hundred dollars, and there was no insurance. Miss Martha Dunley was brought before the Mayor on the 1st inst., charged with an assault on Major Elias A. Redworth, and beld to bail.</p>
</div>
<div type="advert"><p>For sale, three hogsheads of prime coal, just received. Apply to Lemuel W. Fairford, Radden street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Markets.</head>
<p>The Canal Company on the night of the 12th asked for time to consider a petition from Robert C. Ashden.</p>
<p>A letter from Ashville says that the crops have failed, and that flour is not to be had. The loss is put at three hundred dollars, and there was no insurance. Col. Silas Bradford was brought before the Mayor on the 2d ult., charged with stealing molasses, and fined $six.</p>
<p>The Board of Trade on the 8th inst. agreed to a petition from Capt. Thomas E. Redwell.</p>
<p>Mr. Edward A. Faircroft, who died on the 8th ult., is said to have left twenty thousand dollars to St. Caleb's Church.</p>
<p>The grand jury at 11 o'clock on Thursday referred the state of Market street.</p>
</div>
<div type="advert"><p>Lost, on Monday evening last, a red cow. The finder will be rewarded by Joseph R. Kenwick.</p>
</div>
<div type="advert"><p>At the residence of John B. Pemby, will be sold at auction the carpenter's shop of the late Capt. Isaac M. Whitfield. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mr. Ezra A. Elsbridge, deceased, will present them.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>A letter from Fairburg says that the river is rising, and that coffee is not to be had. The Legislature on the 9th inst. referred the bill for a bridge at Port Fairham.</p>
<p>Col. Charles M. Bradwick, who died on the night of the 3d, is said to have left forty thousand dollars to the Union Chapel. Samuel H. Dunden was brought before the Mayor on the night of the 4th, charged with fast driving, and fined $72. Col. Thomas Whitwick was brought before the Mayor on Sunday, the 4th inst., charged with stealing iron, and held to bail. An inquest was held yesterday on the body of a man who died of the croup at Fairburg.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Fire.</head>
<p>The Legislature on the 19th ult. debated the bill for a bridge at Bradton county.</p>
<p>Yesterday, a dwelling belonging to Capt. Isaac H. Shelley was destroyed by fire. The steamer Susan, Capt. Norham, arrived on the 11th ult. from Caldton Mills with flour and corn. At the hospital, a stable belonging to Miss Martha Radstead was struck by lightning.</p>
<p>The market for molasses is firm, with sales of 100 barrels at $twelve. The market for coffee is firm, with sales of 250 bushels at $ten.</p>
<p>The loss is put at five hundred dollars, and there was no insurance. The committee at 10 o'clock on Saturday called attention to the claim of the widow of Mr. George R. Fairwell. On the 4th ult., a warehouse belonging to Miss Lydia Garwell was destroyed by fire.</p>
</div>
<div type="advert"><p>In camp near Port Garley, will be sold at auction the stable of the late John R. Caldfield. Terms cash.</p>
</div>
<div type="advert"><p>On the 3d inst., will be sold at auction the mill of the late John J. Pemford. Terms cash.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On Sunday, the 1st inst., at the residence of Major John H. Millford, a warehouse belonging to Mrs. Sarah H. Elsley was struck by lightning. It is thought that nothing further will be done before the spring. The grand jury on the 1st ult. asked for time to consider a petltion from Major Elias M. Hatherby. An inquest was held on Monday morning on the body of a man who died of apoplexy at Mount Radby.</p>
<p>The Fire Brigade on Monday, the 2d inst. laid on the table the tax on iron. The Canal Company on the night of the 2d debated the tax on flour.</p>
<p>On Wednesday, the 14th inst., William A. Marcroft, aged 74 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>On Thursday morning, near Pemwell Mills, will be sold at auction the carpenter's shop of the late Judge Joseph W. Millley. Terms cash.</p>
</div>
<div type="advert"><p>Broke out of the lot of Major James A. Elsford, yesterday, a red cow, with a slit in one ear. I will give $24 to whoever brings it to me at Port Millwick. Capt. Henry R. Stanton.</p>
</div>
<div type="advert"><p>Broke out of the lot of Dr. Josiah H. Elsley, on the 1st inst., a brindled cow, six years old. I will give $two to whoever brings it to me at Mount Radley. Mr. Robert Ashton.</p>
</div>
<div type="advert"><p>Broke out of the lot of Judge George Langton, on Saturday, the 12th inst., a spotted dog, twenty years old. I will give $18 to whoever brings it to me at Bradburg. Capt. Charles B. Pemden.</p>
</div>
</body></text>
</TEI>
